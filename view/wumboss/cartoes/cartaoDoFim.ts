import type { Arte } from '../../comum/arte/Arte';
import { criar } from '../../comum/dom/dom';
import { figura, figuraDe } from '../../comum/dom/figuras';
import { maiuscula } from '../../comum/texto/frases';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import type { PartidaObservada } from '../PartidaObservada';

/** A vitória ou a derrota, com os números da partida. As `notas` são frases a mais, como um recorde. */
export function cartaoDoFim(
  arte: Arte,
  partida: PartidaObservada,
  notas: readonly string[],
  acoes: readonly Acao[],
): Cartao {
  const { jogo } = partida;
  const { heroi, caverna } = jogo;
  const venceu = jogo.situacao === 'vitoria';
  const algoz = jogo.fabrica.catalogo.exemplares.find((peca) => peca.nomeComArtigo === heroi.algoz);
  const vestidos = heroi.mochila.filter((item) => item.verbo !== 'equipar' || item === heroi.arma);
  const visitadas = caverna.salas.filter(({ visitada }) => visitada).length;

  const cena = venceu
    ? [figuraDe(arte, heroi, vestidos), figura(arte.quadros('saida'))]
    : [algoz && figuraDe(arte, algoz), figura(arte.quadros('ossos'))];
  return {
    id: jogo.situacao,
    titulo: venceu ? 'Vitória!' : 'Fim da linha',
    enfeite: criar('div', 'cena', ...cena),
    corpo: [
      criar('p', 'desfecho', desfecho(partida)),
      !venceu &&
        algoz?.ficha.descricao &&
        criar('p', 'nota', `${algoz.ficha.nome}: ${algoz.ficha.descricao}`),
      criar(
        'ul',
        'numeros',
        numero(jogo.turno, jogo.turno === 1 ? 'turno' : 'turnos'),
        numero(`${visitadas}/${caverna.salas.length}`, 'salas'),
        numero(jogo.inimigosDerrotados, jogo.inimigosDerrotados === 1 ? 'inimigo' : 'inimigos'),
        venceu && numero(heroi.vida, 'de vida'),
      ),
      ...notas.map((nota) => criar('p', 'nota destaque', nota)),
    ],
    acoes,
  };
}

function desfecho({ jogo: { situacao, heroi, sala, caverna } }: PartidaObservada): string {
  if (situacao === 'derrota') {
    return `${maiuscula(heroi.algoz)} levou a melhor na sala ${sala.numero}, ${sala.nome}.`;
  }
  if (caverna.salas.length === 1) return `Você venceu a sala ${sala.nome}.`;
  return 'Degrau por degrau, o escuro fica para trás. Lá fora sopra uma brisa. Desta vez, você dá a volta.';
}

function numero(valor: number | string, nome: string): HTMLElement {
  return criar('li', '', criar('b', '', String(valor)), ` ${nome}`);
}
