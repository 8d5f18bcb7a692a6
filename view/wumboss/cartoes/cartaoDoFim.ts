import type { Entidade } from '../../../model/nucleo/Entidade';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Arte } from '../../comum/arte/Arte';
import type { Cartao, Menu } from '../../comum/cartoes/Cartao';
import { comAtributos, criar } from '../../comum/dom/dom';
import { figura } from '../../comum/dom/figuras';
import { contar, maiuscula } from '../../comum/texto/frases';
import type { Roteiro } from '../texto/roteiro';
import { cenaDaDerrota, cenaDaVitoria, type Camadas } from './cenaDoFim';
import type { Trajeto } from './Trajeto';
import './fim.css';

const FINAL_DO_WUMBOSS =
  'Degrau por degrau, o escuro fica para trás. Lá fora sopra uma brisa. Desta vez, você dá a volta.';

/** A vitória ou a derrota: a cena, o que a decidiu, o caminho até ela e os números da partida. */
export function cartaoDoFim(
  arte: Arte,
  jogo: Submundo,
  trajeto: Trajeto,
  roteiro: Roteiro | undefined,
  { notas, acoes }: Menu,
): Cartao {
  const venceu = jogo.situacao === 'vitoria';
  const { cena, desfecho, causa } = venceu
    ? vitoria(arte, jogo, trajeto, roteiro)
    : derrota(arte, jogo, trajeto);
  const numeros = [
    contar(jogo.turno, 'turno'),
    `${trajeto.salas.length} de ${contar(jogo.caverna.salas.length, 'sala')}`,
    contar(jogo.inimigosDerrotados, 'inimigo'),
    ...(venceu ? [`${jogo.heroi.vida} de vida`] : []),
  ];
  return {
    id: jogo.situacao,
    titulo: venceu ? 'Vitória!' : 'Fim da linha',
    classe: 'com-cena',
    enfeite: criar('div', 'cena-do-fim', cena),
    corpo: [
      criar('div', 'epilogo', ...desfecho.map((paragrafo) => criar('p', 'desfecho', paragrafo))),
      causa && criar('p', 'nota causa', causa),
      trajeto.salas.length > 1 && desenharTrilha(arte, jogo, trajeto),
      criar('ul', 'balanco', ...numeros.map((numero) => criar('li', '', numero))),
      criar('div', 'notas', ...notas.map((nota) => criar('p', 'nota destaque', nota))),
    ],
    acoes,
  };
}

interface Final {
  readonly cena: HTMLCanvasElement;
  readonly desfecho: readonly string[];
  readonly causa: string | undefined;
}

function vitoria(arte: Arte, jogo: Submundo, trajeto: Trajeto, roteiro?: Roteiro): Final {
  const { heroi, caverna } = jogo;
  const roupas = heroi.mochila
    .filter((item) => item.verbo !== 'equipar' || item === heroi.arma)
    .flatMap(({ tipo }) => arte.quadros(tipo, 'vestido').slice(0, 1));
  const meta = caverna.enredo?.meta;
  const trofeu = meta?.tipo === 'pegar' ? heroi.procurar(meta.alvo) : undefined;
  const feito = trofeu ? `conseguir ${trofeu.nomeComArtigo}` : trajeto.maiorFeito()?.frase;
  return {
    cena: cenaDaVitoria([...retrato(arte, heroi), ...roupas], retrato(arte, trofeu)),
    desfecho: roteiro?.final ?? [FINAL_DO_WUMBOSS],
    causa: feito && `Seu maior feito: ${feito}.`,
  };
}

function derrota(arte: Arte, { heroi, sala, fabrica }: Submundo, { ultimoDano }: Trajeto): Final {
  const algoz = fabrica.catalogo.exemplares.find((peca) => peca.nomeComArtigo === heroi.algoz);
  const golpe = ultimoDano && `O golpe final tirou ${ultimoDano} de vida.`;
  const licao = algoz?.ficha.descricao && `${algoz.ficha.nome}: ${algoz.ficha.descricao}`;
  return {
    cena: cenaDaDerrota(arte, retrato(arte, algoz), retrato(arte, heroi.arma)),
    desfecho: [`${maiuscula(heroi.algoz)} levou a melhor na sala ${sala.numero}, ${sala.nome}.`],
    causa: [golpe, licao].filter(Boolean).join(' ') || undefined,
  };
}

function retrato(arte: Arte, quem: Entidade | undefined): Camadas {
  return quem ? arte.quadrosDe(quem.ficha).slice(0, 1) : [];
}

/** As salas, na ordem da visita, cada uma com o que de maior aconteceu nela. */
function desenharTrilha(arte: Arte, jogo: Submundo, trajeto: Trajeto): HTMLElement {
  const paradas = trajeto.salas.map((sala) => {
    const feito = trajeto.maiorFeito(sala);
    const ultima = sala === jogo.sala;
    const quadros =
      ultima && jogo.situacao === 'derrota'
        ? arte.quadros('ossos')
        : feito && arte.quadrosDe(feito.ficha);
    const title = `Sala ${sala.numero}, ${sala.nome}${feito ? `: ${feito.frase}` : ''}`;
    const numero = criar('b', '', String(sala.numero));
    const parada = criar('li', ultima ? 'ultima' : '', quadros && figura(quadros), numero);
    return comAtributos(parada, { title, 'aria-label': title });
  });
  return comAtributos(criar('ol', 'trilha', ...paradas), { 'aria-label': 'O seu caminho' });
}
