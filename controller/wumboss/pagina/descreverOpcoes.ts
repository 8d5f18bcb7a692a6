import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Valor } from '../../fliperama/OpcaoDoJogo';

/** O tipo de uma partida, em palavras: "Expedição · Caçadora · Difícil". */
export function descreverOpcoes(
  { modo, heroi = 'heroi', dificuldade, sala }: Omit<OpcoesDaPartida, 'semente'>,
  catalogo: Catalogo<Peca>,
  modos: readonly (Valor & { escolheHeroi: boolean; dificuldades: readonly Valor[] })[],
): string {
  if (sala) return 'Sala avulsa';
  const escolhido = modos.find(({ id }) => id === modo);
  const partes = [
    escolhido?.nome ?? modo,
    escolhido?.escolheHeroi && (catalogo.porId(heroi)?.ficha.nome ?? heroi),
    escolhido?.dificuldades.find(({ id }) => id === dificuldade)?.nome ?? dificuldade,
  ];
  return partes.filter(Boolean).join(' · ');
}
