// Desenha todos os sprites, com nome, em docs/imagens/sprites.png.
// Uso: npx tsx ferramentas/construcao/folha-de-contato.ts
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { decodificar } from '../../controller/arquivos/decodificarTexto';
import { lerPaleta, type Paleta } from '../../controller/arquivos/lerPaleta';
import { LADO_DO_SPRITE, lerSprite } from '../../controller/arquivos/lerSprite';
import type { Quadro, Sprite } from '../../controller/arquivos/lerSprite';
import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import { opcoesDoNavegador } from '../sistema/navegador';

const RAIZ = new URL('../../', import.meta.url);
const PALETA = 'data/sprites/paleta.txt';
const PASTA = 'data/sprites/wumboss/';
const DESTINO = 'docs/imagens/sprites.png';
const FONTE =
  'node_modules/@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff2';
const ESCALA = 4;

const ESTILO = `
  body { margin: 0; padding: 20px; background: #15111e; color: #9fa9c0; font: 12px Letra; }
  main, section, .poses, .quadros { display: flex; gap: 8px; }
  main, .poses { flex-wrap: wrap; }
  section { flex: auto; flex-direction: column; padding: 10px; background: #332e45; }
  h2 { margin: 0; color: #ffc94a; font: 16px Letra; }
  figure { margin: 0; }
  figcaption { margin-top: 4px; text-align: center; }
  svg { display: block; margin: auto; width: ${LADO_DO_SPRITE * ESCALA}px; }
  .cor { width: 27px; height: 27px; outline: 1px solid #15111e; }`;

function abrir(caminho: string): Buffer {
  return readFileSync(new URL(caminho, RAIZ));
}

/** Desenha os quadros uns sobre os outros, do primeiro ao último. */
function desenhar(...camadas: Quadro[]): string {
  const pixels = camadas.flatMap((quadro) =>
    quadro.flatMap((linha, y) =>
      linha.map((cor, x) => (cor ? `<path d="M${x} ${y}h1v1h-1z" fill="${cor}"/>` : '')),
    ),
  );
  return `<svg shape-rendering="crispEdges" viewBox="0 0 ${LADO_DO_SPRITE} ${LADO_DO_SPRITE}">${pixels.join('')}</svg>`;
}

function figura(legenda: string, desenhos: string[]): string {
  return `<figure><div class="quadros">${desenhos.join('')}</div><figcaption>${legenda}</figcaption></figure>`;
}

function cartao(titulo: string, figuras: string[]): string {
  return `<section><h2>${titulo}</h2><div class="poses">${figuras.join('')}</div></section>`;
}

function cartaoDoSprite(id: string, sprite: Sprite, heroi: Sprite | undefined): string {
  const figuras = Object.entries(sprite).map(([pose, quadros]) => {
    // Um item vestido só faz sentido em cima de alguém.
    const corpos = pose === 'vestido' ? heroi?.['normal'] : undefined;
    const desenhos = quadros.map((quadro, indice) => desenhar(corpos?.[indice] ?? [], quadro));
    return figura(pose, desenhos);
  });
  return cartao(id, figuras);
}

function montarPagina(paleta: Paleta): string {
  const sprites = new Map<string, Sprite>();
  for (const nome of readdirSync(new URL(PASTA, RAIZ)).sort()) {
    if (!nome.endsWith('.txt')) continue;
    const sprite = lerSprite(decodificar(abrir(PASTA + nome)), PASTA + nome, paleta);
    sprites.set(nome.replace(/\.txt$/, ''), sprite);
  }
  const cartoes = [...sprites].map(([id, cada]) => cartaoDoSprite(id, cada, sprites.get('heroi')));
  const cores = [...paleta].map(([letra, cor]) =>
    figura(letra, [`<div class="cor" style="background: ${cor}"></div>`]),
  );
  const fonte = `data:font/woff2;base64,${abrir(FONTE).toString('base64')}`;
  return `<!doctype html>
    <style>@font-face { font-family: Letra; src: url(${fonte}); } ${ESTILO}</style>
    <main>${cartoes.join('')}${cartao('paleta', cores)}</main>`;
}

async function fotografar(html: string): Promise<void> {
  const navegador = await chromium.launch(opcoesDoNavegador());
  try {
    const pagina = await navegador.newPage({ viewport: { width: 1280, height: 600 } });
    await pagina.setContent(html);
    await pagina.screenshot({ path: fileURLToPath(new URL(DESTINO, RAIZ)), fullPage: true });
  } finally {
    await navegador.close();
  }
}

try {
  await fotografar(montarPagina(lerPaleta(decodificar(abrir(PALETA)), PALETA)));
  console.log(`Folha de contato gravada em ${DESTINO}.`);
} catch (erro) {
  if (!(erro instanceof ErroDeArquivo)) throw erro;
  console.error(erro.message);
  process.exitCode = 1;
}
