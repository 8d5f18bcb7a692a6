import type { Arte } from '../../comum/arte/Arte';
import { criar, type Conteudo } from '../../comum/dom/dom';
import { figura, figuraDe } from '../../comum/dom/figuras';
import { maiuscula } from '../../comum/texto/frases';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import type { PartidaObservada } from '../PartidaObservada';
import type { Roteiro } from '../texto/roteiro';

const FINAL_DO_WUMBOSS =
  'Degrau por degrau, o escuro fica para trás. Lá fora sopra uma brisa. Desta vez, você dá a volta.';

/** A vitória ou a derrota, com os números da partida. As `notas` são frases a mais, como um recorde. */
export function cartaoDoFim(
  arte: Arte,
  partida: PartidaObservada,
  roteiro: Roteiro | undefined,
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
    ? [figuraDe(arte, heroi, vestidos), trofeu(arte, partida)]
    : [algoz && figuraDe(arte, algoz), figura(arte.quadros('ossos'))];
  return {
    id: jogo.situacao,
    titulo: venceu ? 'Vitória!' : 'Fim da linha',
    enfeite: criar('div', 'cena', ...cena),
    corpo: [
      ...desfecho(partida, roteiro).map((paragrafo) => criar('p', 'desfecho', paragrafo)),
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

/** O item que a aventura mandou buscar ou, se havia uma, a escada. */
function trofeu(arte: Arte, { jogo: { heroi, sala, caverna } }: PartidaObservada): Conteudo {
  const meta = caverna.enredo?.meta;
  const item = meta?.tipo === 'pegar' && heroi.procurar(meta.alvo);
  return item ? figuraDe(arte, item) : sala.saidas.length > 0 && figura(arte.quadros('saida'));
}

function desfecho({ jogo }: PartidaObservada, roteiro: Roteiro | undefined): readonly string[] {
  const { situacao, heroi, sala } = jogo;
  if (situacao === 'derrota') {
    return [`${maiuscula(heroi.algoz)} levou a melhor na sala ${sala.numero}, ${sala.nome}.`];
  }
  return roteiro?.final ?? [FINAL_DO_WUMBOSS];
}

function numero(valor: number | string, nome: string): HTMLElement {
  return criar('li', '', criar('b', '', String(valor)), ` ${nome}`);
}
