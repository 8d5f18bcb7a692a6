import { direcaoEntre, mesmaPosicao } from '../../../grade/posicoes';
import { comando } from '../../../nucleo/Comando';
import { primeiraParada, type Alcance, type Lugar } from '../Alcance';
import type { Ensaio } from '../Ensaio';
import type { Gesto } from '../jornada/Piloto';
import { Missao } from '../Missao';
import { planejar, type Plano } from '../planejar';

/** Quantas jogadas uma dica experimenta em cada meta. */
export const TENTATIVAS_POR_META = 600;

/** Algo que faz sentido tentar agora. */
export interface Meta {
  /** Completa a frase "é o caminho para...". */
  readonly finalidade: string;
  /** Como fazer. */
  readonly plano: Plano;
}

/** A meta de cumprir uma missão nesta sala. */
export function cumprir(missao: Missao, finalidade: string, ensaio: Ensaio): Meta {
  return { finalidade, plano: planejar(ensaio, missao, TENTATIVAS_POR_META) };
}

/** A meta de chegar a um lugar, que pode ser de outra sala. */
export function chegar(lugar: Lugar, finalidade: string, ensaio: Ensaio): Meta {
  const { posicao } = primeiraParada(lugar).celula;
  return cumprir(new Missao(ensaio.jogo, [], [], posicao), finalidade, ensaio);
}

/** A meta de fazer um gesto ou, se o herói ainda não está no lugar dele, de chegar lá. */
export function* fazer(
  { sala, casa, esbarrarEm, comandos = [] }: Gesto,
  finalidade: string,
  alcance: Alcance,
  ensaio: Ensaio,
): Generator<Meta> {
  const { jogo } = ensaio;
  if (jogo.sala !== sala || !mesmaPosicao(jogo.heroi.posicao, casa)) {
    const lugar = alcance.de(sala.celula(casa));
    const onde = jogo.sala === sala ? '' : `voltar à sala ${sala.nome} e `;
    if (lugar) yield chegar(lugar, onde + finalidade, ensaio);
    return;
  }
  const esbarrao = esbarrarEm ? [comando('mover', direcaoEntre(casa, esbarrarEm.posicao))] : [];
  yield { finalidade, plano: { comandos: [...esbarrao, ...comandos], completo: true } };
}
