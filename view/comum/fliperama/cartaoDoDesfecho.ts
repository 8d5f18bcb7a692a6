import type { Jogo } from '../../../model/nucleo/Jogo';
import type { Arte } from '../arte/Arte';
import type { Acao, Cartao } from '../cartoes/Cartao';
import { criar } from '../dom/dom';
import { figura } from '../dom/figuras';
import type { Apresentacao } from './Apresentacao';

/** A vitória ou a derrota, com o placar final. A `nota` é uma frase a mais, como um recorde. */
export function cartaoDoDesfecho<J extends Jogo>(
  apresentacao: Apresentacao<J>,
  arte: Arte,
  jogo: J,
  nota: string | undefined,
  acoes: readonly Acao[],
): Cartao {
  const { titulo, frase, figuras } = apresentacao.desfecho(jogo, arte);
  const numeros = apresentacao
    .placar(jogo, arte)
    .map(({ nome, valor }) =>
      criar('li', '', criar('b', '', String(valor)), ` ${nome.replace(/:$/, '')}`),
    );
  return {
    id: jogo.situacao,
    titulo: titulo ?? (jogo.situacao === 'vitoria' ? 'Vitória!' : 'Fim de jogo'),
    enfeite: criar('div', 'cena', ...figuras.map((quadros) => figura(quadros))),
    corpo: [
      criar('p', 'desfecho', frase),
      criar('ul', 'numeros', ...numeros),
      nota && criar('p', 'nota destaque', nota),
    ],
    acoes,
    fixo: true,
  };
}
