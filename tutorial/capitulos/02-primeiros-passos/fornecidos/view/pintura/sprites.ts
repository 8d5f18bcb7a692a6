// Este arquivo veio pronto. Um sprite é um texto com uma letra por pixel, e aqui ele vira imagem.
import minhaFigura from '../../data/minha-figura.txt?raw';

const ARQUIVOS = import.meta.glob<string>('../../data/sprites/**/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const CORES = new Map(ler('paleta').map((linha) => [linha[0], linha.split(/\s+/)[1]]));
const prontos = new Map<string, HTMLCanvasElement[]>();

/** Os quadros de uma figura, como `'goblin'` ou `'saida/fechada'`. Nenhum, se ela não existe. */
export function quadrosDe(figura: string): HTMLCanvasElement[] {
  const quadros = prontos.get(figura) ?? recortar(figura).map(colorir);
  prontos.set(figura, quadros);
  return quadros;
}

function recortar(figura: string): string[] {
  const [nome = '', pose = 'normal'] = figura.split('/');
  const texto = ['[normal]', ...ler(`wumboss/${spriteDe(nome)}`)].join('\n');
  const [daPose = ''] = texto.split(`[${pose}]`).slice(1).join('').split('[');
  return daPose.trim().split(/\n\n+/).filter(Boolean);
}

/** O herói usa o sprite escolhido em data/minha-figura.txt, se ele existe. */
function spriteDe(figura: string): string {
  const escolhido = minhaFigura.trim();
  const existe = `../../data/sprites/wumboss/${escolhido}.txt` in ARQUIVOS;
  return figura === 'heroi' && existe ? escolhido : figura;
}

function colorir(quadro: string): HTMLCanvasElement {
  const linhas = quadro.split('\n');
  const imagem = document.createElement('canvas');
  imagem.width = Math.max(...linhas.map((letras) => letras.length));
  imagem.height = linhas.length;
  const pincel = imagem.getContext('2d');
  if (!pincel) return imagem;
  for (const [y, letras] of linhas.entries()) {
    for (const [x, letra] of [...letras].entries()) {
      pincel.fillStyle = CORES.get(letra) ?? 'transparent';
      pincel.fillRect(x, y, 1, 1);
    }
  }
  return imagem;
}

function ler(nome: string): string[] {
  const linhas = (ARQUIVOS[`../../data/sprites/${nome}.txt`] ?? '').split('\n');
  return linhas.map((linha) => linha.trim()).filter((linha) => !linha.startsWith('#'));
}
