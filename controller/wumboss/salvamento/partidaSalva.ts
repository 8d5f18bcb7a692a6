import { Partida } from '../../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Origem } from '../../../model/wumboss/retratos/Origem';
import { retratar } from '../../../model/wumboss/retratos/Retratista';
import type { PartidaDoSubmundo, Submundo } from '../../../model/wumboss/Submundo';
import { escreverJogoSalvo, escreverLance, lerLance, type JogoSalvo } from './JogoSalvo';
import { lerJogoSalvo } from './lerJogoSalvo';

/** Identifica cada {@link Testemunha} no contêiner. */
export const TESTEMUNHA = Symbol('Testemunha');

/**
 * Observa o passado de um jogo salvo, enquanto os lances são repetidos. Devolve o que fazer com o
 * que viu, e isso só é feito se eles deram o mesmo jogo.
 */
export type Testemunha = (passado: PartidaDoSubmundo) => () => void;

/** O texto do arquivo de uma partida. */
export function salvarPartida(
  { jogo, ajudas, historico }: PartidaDoSubmundo,
  { comeco }: Origem,
  opcoes: OpcoesDaPartida,
): string {
  const texto = escreverJogoSalvo({
    ...comeco,
    opcoes,
    ajudas: [...ajudas],
    ...retratar(jogo),
    historico: historico.map(escreverLance),
  });
  // Um arquivo que não abre é pior que nenhum: ele poderia tomar o lugar de um bom.
  lerJogoSalvo(texto, jogo.fabrica.catalogo);
  return texto;
}

/** Leva um jogo em branco ao ponto salvo, e devolve a partida que continua dali. */
export function retomarPartida(
  jogo: Submundo,
  origem: Origem,
  salvo: JogoSalvo,
  testemunhas: readonly Testemunha[] = [],
): PartidaDoSubmundo {
  const partida = new Partida(jogo);
  for (const lance of salvo.historico) partida.historico.push(lerLance(lance));
  for (const ajuda of salvo.ajudas) partida.ajudas.add(ajuda);
  const passado = new Partida(jogo);
  const depoimentos = testemunhas.map((assistir) => assistir(passado));
  const perdas = origem.retomar(jogo, salvo, partida.historico, () => {
    passado.publicarAnuncios();
    passado.publicar('mudou', undefined);
  });
  if (perdas) {
    const texto =
      'Os comandos desta partida hoje dariam outro jogo, e por isso ela continua do retrato que foi ' +
      `salvo. Voltam ao valor inicial: ${[...perdas, 'os campos com #, se houver'].join('; ')}.`;
    partida.observar('comecou', () => partida.publicar('avisou', { texto }));
  } else {
    const { situacao } = jogo;
    if (situacao !== 'jogando') passado.publicar('terminou', { situacao });
    for (const depor of depoimentos) partida.observar('comecou', depor);
  }
  return partida;
}
