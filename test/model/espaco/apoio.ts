import { lerAjustes } from '../../../controller/espaco/lerAjustes';
import { Revisao } from '../../../controller/arquivos/Revisao';
import type { Computador } from '../../../model/espaco/computador/Computador';
import { Elenco } from '../../../model/espaco/Elenco';
import { Jabuticaba } from '../../../model/espaco/entidades/Jabuticaba';
import { Pacoca } from '../../../model/espaco/entidades/Pacoca';
import { Espaco } from '../../../model/espaco/Espaco';
import { Catalogo } from '../../../model/nucleo/Catalogo';

/** Um elenco fixo: um corpo novo em `entidades/` não muda nenhuma órbita dos testes. */
export const ELENCO = new Elenco(new Catalogo([Jabuticaba, Pacoca]));

/** Nada atrai nada, e as naves estão paradas, longe do planeta e fora da mira uma da outra. */
export const VAZIO = {
  planet: '0 1 0 20',
  ship1: 'A 0 1.6 -16 -8 0 0',
  ship2: 'B 0 1.6 16 8 0 0',
  bullet: '0 0.3 2',
};

export function duelo(linhas: Record<string, string> = {}, computador?: Computador) {
  const texto = Object.entries(linhas).map((linha) => linha.join(' '));
  const ajustes = lerAjustes(texto.join('\n'), new Revisao('teste'));
  const jogo = new Espaco(ELENCO, { ajustes, computador });
  return {
    jogo,
    nave: (jogador = 1) => jogo.naves[jogador - 1]!,
    tiros: () => jogo.corpos.filter(({ tipo }) => tipo === 'tiro'),
    placar: () => jogo.jogadores.map(({ pontos }) => pontos),
    mandar(comando: string, jogador = 1) {
      const [verbo = '', ...argumentos] = comando.split(' ');
      jogo.executar({ jogador, verbo, argumentos });
    },
    passar(tiques: number) {
      for (let i = 0; i < tiques; i++) jogo.avancar();
    },
  };
}
