import type { Efeito } from '../../../model/wumboss/Efeito';
import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Personagem } from '../../../model/wumboss/Personagem';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Arte } from '../../comum/arte/Arte';
import { intencao } from '../texto/descreverEntidades';
import { contar } from '../../comum/texto/frases';
import { comAtributos, criar } from '../../comum/dom/dom';
import { figura, figuraDe } from '../../comum/dom/figuras';

/** Acima disto, os corações não caberiam no painel, e cada um passa a valer mais de um ponto. */
const MAXIMO_DE_CORACOES = 16;

/** O herói com o que está vestindo, o nome dele e o turno. */
export function cabecalhoDoHeroi(
  arte: Arte,
  heroi: Heroi,
  turno: number,
  ajudado: boolean,
): HTMLElement {
  const vestidos = heroi.mochila.filter((item) => item.verbo !== 'equipar' || item === heroi.arma);
  return criar(
    'header',
    'heroi',
    criar('span', 'retrato', figuraDe(arte, heroi, vestidos)),
    criar('h2', '', heroi.ficha.nome),
    criar('span', 'turno', `Turno ${turno}`, ajudado && criar('em', '', ' · com ajuda')),
    criar('b', 'vida', String(heroi.vida), criar('small', '', `/${heroi.vidaMaxima}`)),
  );
}

/** A vida, em corações cheios e vazios. */
export function coracoes(arte: Arte, vida: number, vidaMaxima: number): HTMLElement {
  const total = Math.min(vidaMaxima, MAXIMO_DE_CORACOES);
  const cheios = Math.ceil((vida * total) / vidaMaxima);
  const fila = Array.from({ length: total }, (_, i) =>
    figura(arte.quadros('coracao', i < cheios ? 'normal' : 'vazio')),
  );
  const rotulo = { role: 'img', 'aria-label': `Vida: ${vida} de ${vidaMaxima}` };
  return comAtributos(criar('div', 'coracoes', ...fila), rotulo);
}

/** Um número do herói, com o sprite que o representa. */
export function atributo(arte: Arte, sprite: string, nome: string, valor: number): HTMLElement {
  const numero = criar('b', '', String(valor));
  return criar('li', '', figura(arte.quadros(sprite)), criar('span', '', nome), numero);
}

/** Um efeito e quanto ele ainda dura. */
export function seloDoEfeito(arte: Arte, efeito: Efeito): HTMLElement {
  const texto = `${efeito.ficha.nome} · ${contar(efeito.turnosRestantes, 'turno')}`;
  const selo = criar('li', '', figuraDe(arte, efeito), texto);
  selo.title = efeito.ficha.descricao ?? '';
  return selo;
}

/** Uma linha para cada um que, à vista, está do lado do herói. */
export function fichasDosAliados(arte: Arte, { visao }: Submundo): HTMLElement[] {
  return visao.personagens
    .filter(({ faccao, oculto }) => faccao === 'aliada' && !oculto)
    .map((aliado) =>
      criar('li', '', ...nomeEVida(arte, aliado), criar('span', 'intencao', 'do seu lado')),
    );
}

function nomeEVida(arte: Arte, quem: Personagem): HTMLElement[] {
  const barra = criar('span', 'barra');
  barra.style.setProperty('--cheia', `${(100 * quem.vida) / quem.vidaMaxima}%`);
  const vida = criar('b', '', `${quem.vida}/${quem.vidaMaxima}`);
  return [figuraDe(arte, quem), criar('h3', '', quem.ficha.nome), barra, vida];
}

/** Um inimigo à vista: a vida, o que vai fazer e quanto custa trocar golpes com ele. */
export function fichaDoInimigo(arte: Arte, inimigo: Personagem, jogo: Submundo): HTMLElement {
  const { danoCausado, danoSofrido } = jogo.prever(inimigo);
  const urgencia =
    inimigo.casasAmeacadas.length > 0 ? 'ameaca' : inimigo.ageNoProximoTurno && 'age';
  return criar(
    'li',
    urgencia || '',
    ...nomeEVida(arte, inimigo),
    criar('span', 'intencao', intencao(inimigo)),
    criar(
      'span',
      'troca',
      criar('span', danoCausado > 0 ? '' : 'ruim', `você tira ${danoCausado}`),
      ' · ',
      danoSofrido >= jogo.heroi.vida
        ? criar('span', 'ruim', `leva ${danoSofrido}: é fatal!`)
        : `leva ${danoSofrido}`,
    ),
  );
}
