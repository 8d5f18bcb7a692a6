import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type CDPSession, type Page } from '@playwright/test';
import { build } from 'vite';
import { opcoesDoNavegador } from '../../ferramentas/sistema/navegador';
import { paginaClassica } from '../../vite.config';
import { instalarSonda } from './sonda';

export const PASTA_DO_JOGO = resolve('dist', 'site', 'jogar');
export const PASTA_NUA = resolve('dist', 'desempenho', 'nua');

export const JOGO = `${pathToFileURL(PASTA_DO_JOGO).href}/index.html`;
export const NUA = `${pathToFileURL(PASTA_NUA).href}/index.html`;
export const SEMENTE = 'bancada';
export const PARTIDA = `${JOGO}#jogo=wumboss&semente=${SEMENTE}&modo=classico`;

export const JANELA_DO_NAVEGADOR = { width: 1366, height: 768 };

/** Quantas vezes mais lento fica o processador, nas medidas que imitam uma máquina velha. */
export const LENTO = 4;

/** Uma página aberta, e o canal por onde se pergunta ao navegador sobre ela. */
export interface Aba {
  readonly pagina: Page;
  readonly cdp: CDPSession;
}

let construida: Promise<unknown> | undefined;

/** Constrói a página nua como o Vite constrói a do jogo. */
export async function construirPaginaNua(): Promise<void> {
  await (construida ??= build({
    configFile: false,
    root: resolve('test', 'desempenho', 'paginaNua'),
    logLevel: 'warn',
    plugins: [paginaClassica()],
    build: { outDir: PASTA_NUA, emptyOutDir: true },
  }));
}

/** Abre um navegador só para esta medida. */
export async function comNavegador<T>(medir: (navegador: Browser) => Promise<T>): Promise<T> {
  await construirPaginaNua();
  const navegador = await chromium.launch(opcoesDoNavegador());
  try {
    return await medir(navegador);
  } finally {
    await navegador.close();
  }
}

/** Empresta uma aba vazia, sem cache nem nada guardado. Um erro na página invalida a medida. */
export async function comAba<T>(navegador: Browser, medir: (aba: Aba) => Promise<T>): Promise<T> {
  const pagina = await navegador.newPage({ viewport: JANELA_DO_NAVEGADOR });
  const erros: Error[] = [];
  pagina.on('pageerror', (erro) => erros.push(erro));
  try {
    await pagina.addInitScript(instalarSonda);
    const resultado = await medir({ pagina, cdp: await pagina.context().newCDPSession(pagina) });
    if (erros[0]) throw erros[0];
    return resultado;
  } finally {
    await pagina.close();
  }
}

/** Abre um endereço, espera a primeira imagem e passa pelo cartão, se houver um. */
export async function entrar({ pagina }: Aba, endereco: string): Promise<void> {
  await pagina.goto(endereco);
  await pagina.evaluate(() => sonda.primeiraImagem);
  if (await pagina.evaluate(() => document.querySelector('dialog[open]') !== null)) {
    await pagina.keyboard.press('Enter');
  }
}

/** Interrompe uma medida que não está medindo o que diz. */
export function exigir(condicao: unknown, problema: string): asserts condicao {
  if (!condicao) throw new Error(problema);
}
