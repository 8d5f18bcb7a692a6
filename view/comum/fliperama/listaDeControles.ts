import { criar } from '../dom/dom';
import { tecla } from '../dom/teclas';

/** O que as telas sabem de um botão. */
export interface BotaoAVista {
  /** O que ele faz. */
  readonly nome: string;
  /** De quem ele é. Se faltar, do jogador 1. */
  readonly jogador?: number;
  /** Os códigos das teclas de fábrica. */
  readonly teclas: readonly string[];
  /** Os lugares no controle de videogame. */
  readonly lugares: readonly string[];
}

/** A ordem em que se costuma dizer as direções: W, A, S, D. */
const ORDEM = ['norte', 'oeste', 'sul', 'leste'];

/** As teclas de cada jogador, com uma linha para os botões de mesmo nome. */
export function listaDeControles(botoes: readonly BotaoAVista[]): HTMLElement[] {
  const jogadores = [...new Set(botoes.map(({ jogador = 1 }) => jogador))];
  return jogadores.map((numero) => {
    const seus = botoes.filter(({ jogador = 1 }) => jogador === numero);
    const linhas = [...new Set(seus.map(({ nome }) => nome))].map((nome) => {
      const teclas = teclasDe(seus.filter((botao) => botao.nome === nome));
      return criar('div', '', criar('dt', '', nome), criar('dd', '', ...teclas));
    });
    const titulo = jogadores.length > 1 ? `Jogador ${numero}` : 'Controles';
    return criar(
      'div',
      'teclas para-teclas',
      criar('h3', 'rotulo', titulo),
      criar('dl', '', ...linhas),
    );
  });
}

/** A primeira tecla de cada botão, depois "ou" e a segunda de cada um, e assim por diante. */
function teclasDe(botoes: BotaoAVista[]): (HTMLElement | string)[] {
  const lugar = ({ lugares }: BotaoAVista): number => ORDEM.indexOf(lugares[0] ?? '');
  // As do teclado numérico só repetem outras, e alongariam a lista.
  const codigos = botoes
    .sort((a, b) => lugar(a) - lugar(b))
    .map(({ teclas }) => teclas.filter((codigo) => !codigo.startsWith('Numpad')));
  return (codigos[0] ?? []).flatMap((_, i) => [
    i > 0 ? ' ou ' : '',
    criar('span', '', ...codigos.map((seus) => seus[i] && tecla(seus[i]))),
  ]);
}
