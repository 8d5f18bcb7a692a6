import { ErroDeComando } from '../../model/nucleo/erros/ErroDeComando';
import { JogadaRecusada } from '../../model/nucleo/erros/JogadaRecusada';
import type { Partida } from '../../model/nucleo/Partida';
import type { Verbo } from '../Verbo';
import { lerDirecao, NOMES_DAS_DIRECOES } from '../argumentos';

/** Quantos tiques cabem em um comando. São quase trinta minutos do jogo mais rápido. */
export const MAXIMO_DE_TIQUES = 100_000;

/** O verbo `mover DIREÇÃO`, que também atende pela direção sozinha. */
export function verboMover(descricao: string): Verbo {
  return {
    nome: 'mover',
    sinonimos: ['andar', 'hero move'],
    atalhos: [...NOMES_DAS_DIRECOES.keys()],
    parametros: 'DIREÇÃO',
    descricao,
    ler: (palavras) => [lerDirecao('mover', palavras)],
  };
}

/** O verbo `tique N`, que faz as vezes do relógio quando se joga em texto. */
export function verboTique(partida: Partida): Verbo {
  return {
    nome: 'tique',
    sinonimos: ['tiques', 'tick', 'esperar'],
    parametros: 'N',
    descricao: 'deixa passar N tiques do relógio; sem o N, um só',
    ler: (palavras) => [lerTiques(palavras.join(' ') || '1')],
    executar({ argumentos: [quantos] }) {
      if (partida.jogo.situacao !== 'jogando') {
        throw new JogadaRecusada('A partida acabou. Digite "recomecar" ou "sair".');
      }
      for (let i = 0; i < Number(quantos); i++) partida.avancar();
    },
  };
}

function lerTiques(texto: string): number {
  if (/^\d+$/.test(texto) && Number(texto) <= MAXIMO_DE_TIQUES) return Number(texto);
  throw new ErroDeComando(
    `Depois de "tique" vem um número inteiro, até ${MAXIMO_DE_TIQUES}, como em "tique 5".`,
  );
}
