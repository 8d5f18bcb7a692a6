import { quadrosEmSvg } from './arte';

const COLUNAS = 41;
const LINHAS = 4;
const MEIO = 20;

/** Sprite, pose, coluna a partir do meio, linha e, se for o caso, virado para a esquerda. */
type Peca = readonly [id: string, pose: string, coluna: number, linha: number, virado?: boolean];

// O essencial fica perto do meio, que é o que sobra em uma tela de celular.
const PECAS: readonly Peca[] = [
  ['passagem', 'normal', -7, 0],
  ['tocha', 'normal', -5, 0],
  ['tocha', 'normal', -1, 0],
  ['saida', 'fechada', 1, 0],
  ['tocha', 'normal', 3, 0],
  ['passagem', 'trancada', 8, 0],
  ['cogumelo', 'normal', -12, 1],
  ['ratazana', 'normal', -10, 2],
  ['poco', 'normal', -8, 2.5],
  ['gatinho', 'normal', -6, 1.6],
  ['elixir', 'normal', -4.2, 2.7],
  ['ossos', 'normal', -3.6, 1.2],
  ['heroi', 'normal', -2, 2],
  ['tocha', 'vestido', -2, 2],
  ['espada', 'vestido', -2, 2],
  ['goblin', 'normal', 0, 2.4, true],
  ['wumboss', 'normal', 1.5, 0.9, true],
  ['orc', 'normal', 4.4, 2.2, true],
  ['chave', 'normal', 6, 1.3],
  ['serpente', 'normal', 7.2, 2.5, true],
  ['esqueleto', 'normal', 9.5, 1.4, true],
  ['gosma', 'normal', 12, 2.4, true],
];

// As criaturas respiram algumas vezes e param, para não distrair nem gastar bateria.
const ANIMACAO = `
  .b { opacity: 0 }
  @media (prefers-reduced-motion: no-preference) {
    .a { animation: a 1.2s step-end 4 }
    .b { animation: b 1.2s step-end 4 }
  }
  @keyframes a { 50% { opacity: 0 } }
  @keyframes b { 50% { opacity: 1 } }`;

/** A faixa de caverna da página inicial, montada com os sprites do jogo. */
export function cenario(): string {
  const [largura, altura] = [COLUNAS * 16, LINHAS * 16];
  const luz = (coluna: number, linha: number, raio: number): string =>
    `<circle cx="${(MEIO + coluna) * 16 + 8}" cy="${linha * 16 + 6}" r="${raio}" fill="url(#luz)"/>`;
  const tochas = PECAS.filter(([id]) => id === 'tocha');

  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${largura} ${altura}" shape-rendering="crispEdges">
    <style>${ANIMACAO}</style>
    <radialGradient id="luz"><stop stop-color="#ffb040" stop-opacity=".34"/><stop offset="1" stop-color="#f28236" stop-opacity="0"/></radialGradient>
    <linearGradient id="escuro"><stop offset=".04" stop-color="#15111e"/><stop offset=".36" stop-color="#15111e" stop-opacity="0"/><stop offset=".64" stop-color="#15111e" stop-opacity="0"/><stop offset=".96" stop-color="#15111e"/></linearGradient>
    ${ladrilhos('parede', 'frente', [0])}${ladrilhos('chao', 'normal', [1, 2, 3])}
    <rect y="16" width="${largura}" height="3" fill="#15111e" opacity=".4"/>
    ${tochas.map(([, , coluna, linha]) => luz(coluna, linha, linha > 0 ? 44 : 30)).join('')}
    ${PECAS.map(peca).join('')}
    <rect width="${largura}" height="${altura}" fill="url(#escuro)"/>
  </svg>`;
}

function ladrilhos(id: string, pose: string, linhas: number[]): string {
  const quadros = quadrosEmSvg(id, pose);
  const usos = linhas.flatMap((y) =>
    Array.from({ length: COLUNAS }, (_, x) => {
      // Espalha as variações sem formar listras, e sempre do mesmo jeito.
      const variacao = ((x * x * 7 + x * y * 3 + y * 11) % 23) % quadros.length;
      return `<use href="#${id}${variacao}" x="${x * 16}" y="${y * 16}"/>`;
    }),
  );
  const moldes = quadros.map((quadro, numero) => `<g id="${id}${numero}">${quadro}</g>`);
  return `<defs>${moldes.join('')}</defs>${usos.join('')}`;
}

function peca([id, pose, coluna, linha, virado]: Peca): string {
  const escala = id === 'wumboss' ? 2 : 1;
  const x = Math.round((MEIO + coluna + (virado ? escala : 0)) * 16);
  const lugar = `translate(${x} ${Math.round(linha * 16)}) scale(${virado ? -escala : escala} ${escala})`;
  const [a, b] = quadrosEmSvg(id, pose);
  return `<g transform="${lugar}">${b ? `<g class="a">${a}</g><g class="b">${b}</g>` : (a ?? '')}</g>`;
}
