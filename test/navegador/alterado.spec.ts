import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apagar, gravar, RAIZ } from '../../ferramentas/sistema/arquivos';
import type { Page } from '@playwright/test';
import { expect, test } from './apoio';
import { cartao, csvDaSala, entrarNaSala } from './jogador';

const PARTES = [
  ...['model', 'controller', 'view', 'src', 'data', 'ferramentas', 'tutorial/projeto/apoio'],
  ...['LICENSE', 'package.json', 'tsconfig.json', 'vite.config.ts'],
];
const AMULETO = 'model/wumboss/entidades/itens/AmuletoDeTeste.ts';

let pasta: string;
test.beforeEach(() => {
  pasta = mkdtempSync(join(tmpdir(), 'wumboss-pagina-'));
  for (const parte of PARTES) cpSync(join(RAIZ, parte), join(pasta, parte), { recursive: true });
  symlinkSync(join(RAIZ, 'node_modules'), join(pasta, 'node_modules'), 'junction');
});
test.afterEach(() => apagar(pasta));

/** Constrói a cópia alterada do projeto, e a serve no lugar da página de sempre. */
async function construir(page: Page) {
  const argumentos = ['--import', 'tsx', 'ferramentas/construcao/construir.ts', '--partes', 'jogo'];
  execFileSync(process.execPath, argumentos, { cwd: pasta, stdio: 'pipe' });
  await page.route('**/jogar/**', (rota) => {
    const [, arquivo] = new URL(rota.request().url()).pathname.split('/jogar/');
    return rota.fulfill({ path: join(pasta, 'dist/site/jogar', arquivo) });
  });
}

test('o jogo funciona com a pasta de extensões vazia', async ({ page, site }) => {
  apagar(join(pasta, 'src/navegador/extensoes'));
  await construir(page);
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await expect(cartao(page, 'titulo').getByRole('button')).toHaveText([
    'Nova partida',
    'Como jogar',
    'Créditos',
    'Outros jogos',
    'Voltar ao site',
  ]);
  for (const tecla of ['Enter', 'Enter', 'Space']) await page.keyboard.press(tecla);
  await expect(page.locator('[data-turno]')).toHaveAttribute('data-turno', '1');
});

test('um item novo ganha sozinho uma casa na mochila e uma tecla', async ({ page, site }) => {
  gravar(
    join(pasta, AMULETO),
    `import { Item } from '../../Item';
    export class AmuletoDeTeste extends Item {
      static readonly ficha = { id: 'talismatestado', nome: 'Talismã', simbolo: '¤', emoji: '🧿' };
      override readonly verbo = 'usar';
    }`,
  );
  await construir(page);
  await entrarNaSala(page, site.http, '@¤_>');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('button', { name: 'Talismã' })).toHaveText('2');
  await page.keyboard.press('Digit2');
  await expect(page.getByRole('log')).toContainText('Você usa o Talismã.');
});

test('o jogo construído tem o Excalibur inteiro, como a oficina', async ({ page, site }) => {
  gravar(
    join(pasta, 'src/navegador/extensoes/caixa.ts'),
    `import { Actor, vec } from 'excalibur';
    class Caixa extends Actor {
      constructor() {
        super({ pos: vec(150, 150), width: 100, height: 100 });
      }
    }
    export function instalar(): void {
      const caixa = new Caixa();
      document.body.dataset.caixa = [caixa.width, caixa.contains(190, 190), caixa.contains(210, 190)].join();
    }`,
  );
  await construir(page);
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await expect(page.locator('body')).toHaveAttribute('data-caixa', '100,true,false');
});

test('uma sala do projeto com erro é apontada na tela', async ({ page, site }) => {
  gravar(join(pasta, 'data/salas/vazia/torta.csv'), csvDaSala('___ _§_'));
  await construir(page);
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await expect(page.getByRole('alert')).toContainText(
    'data/salas/vazia/torta.csv, linha 3, coluna 3',
  );
});

test('uma entidade sem ficha é apontada na tela', async ({ page, site }) => {
  gravar(join(pasta, AMULETO), 'export class AmuletoDeTeste {}');
  await construir(page);
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss&semente=abc`);
  await expect(page.getByRole('alert')).toContainText(`${AMULETO} não exporta nenhuma entidade`);
});

test('um arquivo que quebra ao carregar não deixa a página preta', async ({
  page,
  site,
  problemas,
}) => {
  gravar(join(pasta, AMULETO), 'export class AmuletoDeTeste extends Esquecido {}');
  await construir(page);
  await page.goto(`${site.http}jogar/index.html#jogo=wumboss`);
  await expect(page.getByRole('alert')).toContainText(/O jogo tropeçou.*Esquecido/);
  await expect.poll(() => problemas).toEqual([expect.stringContaining('Esquecido')]);
  problemas.length = 0;
});
