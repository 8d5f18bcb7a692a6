import { criarTela } from './Arte';
import { CORES } from './cores';

// Uma fonte de cinco linhas. Nesse tamanho, as fontes de verdade viram um borrão.
const LETRAS: Readonly<Record<string, string>> = {
  '0': '### #.# #.# #.# ###',
  '1': '.#. ##. .#. .#. ###',
  '2': '### ..# ### #.. ###',
  '3': '### ..# .## ..# ###',
  '4': '#.# #.# ### ..# ..#',
  '5': '### #.. ### ..# ###',
  '6': '### #.. ### #.# ###',
  '7': '### ..# .#. .#. .#.',
  '8': '### #.# ### #.# ###',
  '9': '### #.# ### ..# ###',
  '+': '... .#. ### .#. ...',
  '-': '.. .. ## .. ..',
  '!': '# # # . #',
  '?': '##. ..# .#. ... .#.',
  '♥': '##.## ##### ##### .###. ..#..',
  z: '.... #### ..#. .#.. ####',
};

const prontos = new Map<string, HTMLCanvasElement>();

/** Um texto curto em pixels, com contorno. Sabe escrever números e os sinais `+ - ! ? z ♥`. */
export function letreiro(
  texto: string,
  cor: string,
  fundo: string = CORES.contorno,
): HTMLCanvasElement {
  const chave = `${texto} ${cor} ${fundo}`;
  const pronto = prontos.get(chave) ?? escrever(texto, cor, fundo);
  prontos.set(chave, pronto);
  return pronto;
}

function escrever(texto: string, cor: string, fundo: string): HTMLCanvasElement {
  const letras = [...texto].map((letra) => (LETRAS[letra] ?? '. . . . .').split(' '));
  const linhas = [0, 1, 2, 3, 4].map((y) => letras.map((letra) => letra[y]).join('.'));
  const pontos = linhas.flatMap((linha, y) =>
    [...linha].flatMap((ponto, x) => (ponto === '#' ? [{ x, y }] : [])),
  );

  const pincel = criarTela((linhas[0]?.length ?? 0) + 2, 7);
  pincel.fillStyle = fundo;
  for (const { x, y } of pontos) pincel.fillRect(x, y, 3, 3);
  pincel.fillStyle = cor;
  for (const { x, y } of pontos) pincel.fillRect(x + 1, y + 1, 1, 1);
  return pincel.canvas;
}
