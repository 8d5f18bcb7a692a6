import { criar } from '../paineis/dom';

/** O que as telas sabem de um botão. */
export interface BotaoAVista {
  /** O que ele faz. */
  readonly nome: string;
  /** De quem ele é. Se faltar, do jogador 1. */
  readonly jogador?: number;
  /** Os códigos das teclas. */
  readonly teclas: readonly string[];
  /** Os lugares no controle de videogame. */
  readonly lugares: readonly string[];
}

const NOMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  Space: 'Espaço',
  ShiftLeft: 'Shift esq.',
  ShiftRight: 'Shift dir.',
};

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
    return criar('div', 'teclas', criar('h3', 'rotulo', titulo), criar('dl', '', ...linhas));
  });
}

/** A primeira tecla de cada botão, depois "ou" e a segunda de cada um, e assim por diante. */
function teclasDe(botoes: BotaoAVista[]): (HTMLElement | string)[] {
  const lugar = ({ lugares }: BotaoAVista): number => ORDEM.indexOf(lugares[0] ?? '');
  const nomes = botoes
    .sort((a, b) => lugar(a) - lugar(b))
    .map(({ teclas }) => [...new Set(teclas.map(nomeDaTecla))]);
  return (nomes[0] ?? []).flatMap((_, i) => [
    i > 0 ? ' ou ' : '',
    criar('span', '', ...nomes.map((seus) => seus[i] && criar('kbd', '', seus[i]))),
  ]);
}

function nomeDaTecla(codigo: string): string {
  return NOMES[codigo] ?? codigo.replace(/^(Key|Digit|Numpad)/, '');
}
