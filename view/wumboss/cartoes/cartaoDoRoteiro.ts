import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Arte } from '../../comum/arte/Arte';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import { Escolha } from '../../comum/cartoes/Escolha';
import { criar } from '../../comum/dom/dom';
import { figuraDe } from '../../comum/dom/figuras';
import type { Roteiro } from '../texto/roteiro';
import { comoJogar } from './cartaoDaHistoria';
import './extras.css';

/**
 * O começo de uma aventura ou de uma sala avulsa: a história dela, o objetivo e os controles.
 * @param trocarHeroi - Recomeça com outro herói. Se faltar, o cartão não oferece a escolha.
 */
export function cartaoDoRoteiro(
  arte: Arte,
  jogo: Submundo,
  { titulo, historia }: Roteiro,
  acoes: readonly Acao[],
  trocarHeroi?: (id: string) => void,
): Cartao {
  const objetivo = criar('p', 'meta', criar('b', 'rotulo', 'Objetivo '), jogo.bussola.objetivo);
  const paragrafos = historia.map((paragrafo) => criar('p', '', paragrafo));
  const escolha = trocarHeroi && escolhaDoHeroi(arte, jogo);
  const comOHeroi = (acao: Acao): Acao => ({
    ...acao,
    fazer() {
      const id = escolha?.marcada;
      if (id && id !== jogo.heroi.tipo) trocarHeroi?.(id);
      else acao.fazer();
    },
  });
  const [controles, nota] = comoJogar();
  const texto = criar('div', 'historia roteiro', ...paragrafos, objetivo);
  // Os heróis ficam na coluna mais curta: a dos controles, se há uma história a contar.
  const aoLado = paragrafos.length > 0 && escolha?.elemento;
  if (aoLado) texto.classList.add('comprido');
  else if (escolha) texto.append(escolha.elemento);
  return {
    id: 'historia',
    titulo,
    corpo: [texto, ...controles, aoLado, nota],
    acoes: acoes.map((acao, indice) => (indice === 0 ? comOHeroi(acao) : acao)),
  };
}

function escolhaDoHeroi(arte: Arte, { fabrica, heroi }: Submundo): Escolha | undefined {
  const herois = fabrica.catalogo.exemplares
    .filter((peca) => peca.categoria === 'heroi')
    .sort((a, b) => Number(b.tipo === heroi.tipo) - Number(a.tipo === heroi.tipo));
  if (herois.length < 2) return undefined;
  const escolha = new Escolha('Quem vai');
  escolha.elemento.classList.add('elenco');
  escolha.oferecer(
    herois.map((um) => ({ id: um.tipo, nome: um.ficha.nome, figura: figuraDe(arte, um) })),
  );
  return escolha;
}
