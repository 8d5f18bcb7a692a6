import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';

const TECLAS: Record<string, string> = {
  'mover norte': 'ArrowUp',
  'mover sul': 'ArrowDown',
  'mover leste': 'ArrowRight',
  'mover oeste': 'ArrowLeft',
  esperar: 'Space',
};

interface Simulacao {
  semente: string;
  situacao: string;
  comandos: string[];
}

const simuladas = new Map<string, string>();

/** O que um robô joga. Vem da CLI construída, que conhece as mesmas entidades que a página. */
export function simular(dist: string, semente: string, ...opcoes: string[]): Simulacao[] {
  const pedido = [
    join(dist, 'cli', 'wumboss.js'),
    'simular',
    '--semente',
    semente,
    '--json',
    ...opcoes,
  ];
  const saida =
    simuladas.get(pedido.join()) ?? execFileSync(process.execPath, pedido, { encoding: 'utf8' });
  simuladas.set(pedido.join(), saida);
  return saida
    .trim()
    .split('\n')
    .map((linha) => JSON.parse(linha));
}

/** A mais curta de algumas partidas em que o robô chega ao fim pedido. */
export function procurarPartida(dist: string, situacao: string, ...opcoes: string[]): Simulacao {
  const [partida] = simular(
    dist,
    'tatu',
    '--partidas',
    situacao === 'vitoria' ? '2' : '6',
    ...opcoes,
  )
    .filter((uma) => uma.situacao === situacao)
    .sort((a, b) => a.comandos.length - b.comandos.length);
  if (!partida) throw new Error(`Nenhuma partida do robô acabou em ${situacao}.`);
  return partida;
}

/** Digita um comando no console, só com o teclado, e volta ao jogo. */
export async function digitar(page: Page, comando: string): Promise<void> {
  await page.keyboard.press('KeyC');
  await page.keyboard.insertText(comando);
  await page.keyboard.press('Enter');
  // Se o comando abriu um cartão, o foco já saiu do console, e Esc fecharia o cartão.
  if ((await page.locator('#console:focus').count()) > 0) await page.keyboard.press('Escape');
}

/** Joga com teclas de verdade: a do comando, a que a mochila mostra no item, ou as do console. */
export async function teclar(page: Page, comandos: readonly string[]): Promise<void> {
  for (const comando of comandos) {
    const item = /^(?:equipar|beber|usar) (.+)/.exec(comando)?.[1];
    const tecla = item
      ? `Digit${await page.locator(`[data-item="${item}"] kbd`).textContent()}`
      : TECLAS[comando];
    if (tecla) await page.keyboard.press(tecla);
    else await digitar(page, comando);
  }
}

/**
 * Como `teclar`, mas sem esperar a tela entre um passo e outro. As teclas continuam sendo do
 * navegador, uma partida inteira leva uma fração do tempo, e nenhuma delas pode se perder.
 */
export async function teclarDepressa(page: Page, comandos: readonly string[]): Promise<void> {
  const navegador = await page.context().newCDPSession(page);
  const enviadas: Promise<unknown>[] = [];
  for (const comando of comandos) {
    const code = TECLAS[comando];
    if (code) {
      const key = code === 'Space' ? ' ' : code;
      for (const type of ['rawKeyDown', 'keyUp'] as const) {
        enviadas.push(navegador.send('Input.dispatchKeyEvent', { type, code, key }));
      }
    } else {
      await Promise.all(enviadas);
      await teclar(page, [comando]);
    }
  }
  await Promise.all(enviadas);
  await navegador.detach();
}

/** O cartão que tem este id, se for o que está na tela. */
export function cartao(page: Page, id: string): Locator {
  return page.locator(`dialog[open][data-cartao="${id}"]`);
}

/** Espera o cartão deixar de ignorar os toques e os apertos que ainda seriam do jogo. */
export async function sossegar(page: Page): Promise<void> {
  await page.locator('dialog.protegido').waitFor({ state: 'detached' });
}

/** Clica no botão cujo nome começa assim, no cartão aberto. */
export async function escolher(page: Page, nome: string): Promise<void> {
  await page
    .locator('dialog[open]')
    .getByRole('button', { name: new RegExp(`^${nome}`) })
    .first()
    .click();
}

/** Abre uma partida pelo endereço, e passa pelo cartão da história. */
export async function entrar(page: Page, site: string, trecho: string): Promise<void> {
  await page.goto(`${site}jogar/index.html#jogo=wumboss&${trecho}`);
  await cartao(page, 'historia').waitFor();
  await page.keyboard.press('Enter');
}

/** Escolhe um arquivo na janela que um botão do cartão abre. */
export async function enviarArquivo(
  page: Page,
  botao: string,
  nome: string,
  conteudo: string | Buffer,
): Promise<void> {
  const janela = page.waitForEvent('filechooser');
  await escolher(page, botao);
  await (
    await janela
  ).setFiles({ name: nome, mimeType: 'text/plain', buffer: Buffer.from(conteudo) });
}

/** O CSV de uma sala, desenhada sem as paredes em volta e com as linhas separadas por espaço. */
export function csvDaSala(desenho: string): string {
  const miolo = desenho.split(' ');
  const parede = 'P'.repeat((miolo[0]?.length ?? 0) + 2);
  return [parede, ...miolo.map((linha) => `P${linha}P`), parede]
    .map((linha) => [...linha].join())
    .join('\n');
}

/** Abre a página e, nela, uma sala avulsa. */
export async function entrarNaSala(page: Page, site: string, desenho: string): Promise<void> {
  await page.goto(`${site}jogar/index.html#jogo=wumboss`);
  await enviarArquivo(page, 'Abrir sala', 'teste.csv', csvDaSala(desenho));
  await cartao(page, 'historia').waitFor();
  await page.keyboard.press('Enter');
}

/** Solta uma sala na página, e passa pelo cartão que a apresenta. */
export async function soltarSala(page: Page, nome: string, desenho: string): Promise<void> {
  await soltarArquivo(page, nome, csvDaSala(desenho));
  await cartao(page, 'historia').getByRole('button', { name: 'Começar' }).waitFor();
  await page.keyboard.press('Enter');
}

/** Solta um arquivo na página, como quem o arrasta de uma pasta. */
export async function soltarArquivo(page: Page, nome: string, texto: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, conteudo]) => {
      const dados = new DataTransfer();
      dados.items.add(new File([conteudo], name));
      return dados;
    },
    [nome, texto] as const,
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}
