import { MARCAS } from '../../model/pacgo/Labirinto';
import { GFP, PGX, traduzir } from './dialetos';

/** O texto de um arquivo que, lido de novo, dá estas mesmas linhas de um `Labirinto`. */
export function escreverLabirinto(linhas: readonly string[]): string {
  const tem = (letra: string): boolean => linhas.some((linha) => linha.includes(letra));
  // Sem nenhum F, só o X deixa claro qual letra é o jogador.
  const dialeto = tem(GFP.cogumelo) && !tem(MARCAS.fantasma) ? PGX : GFP;
  const escrever = (linha: string): string =>
    [...linha].map((simbolo) => traduzir(simbolo, GFP, dialeto)).join('');
  // Um espaço na ponta da linha se perde fácil; o hífen é o mesmo chão, e se vê.
  return linhas.map((linha) => `${escrever(linha).replace(/^ | $/g, '-')}\n`).join('');
}
