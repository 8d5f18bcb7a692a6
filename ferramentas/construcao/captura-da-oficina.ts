// Refaz a imagem numerada do capítulo 0, usando de verdade a oficina que `npm run build` construiu:
// npx tsx ferramentas/construcao/captura-da-oficina.ts [--dist PASTA]
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Locator, type Page } from '@playwright/test';
import { RAIZ } from '../sistema/arquivos';
import { opcoesDoNavegador } from '../sistema/navegador';
import { desistir, lerOpcoes } from '../sistema/processos';

const CAPITULO = '00-antes-de-comecar';
/** Quase a menor janela com as três colunas, porque a imagem vai aparecer dentro de uma delas. */
const JANELA = { width: 1100, height: 640 };

const { dist } = lerOpcoes(
  { options: { dist: { type: 'string', default: 'dist' } } },
  'npx tsx ferramentas/construcao/captura-da-oficina.ts [--dist PASTA]',
);
const pagina = resolve(dist, 'site', 'tutorial', CAPITULO, 'index.html');
if (!existsSync(pagina)) desistir('Falta o site: rode "npm run build".');

/** Põe um número sobre uma parte da tela. `x` e `y` são frações da largura e da altura dela. */
function numerar(parte: Locator, numero: number, x: number, y: number): Promise<void> {
  return parte.evaluate(
    (elemento, marca) => {
      const { left, top, width, height } = elemento.getBoundingClientRect();
      if (elemento.matches('button')) elemento.style.boxShadow = '0 0 0 5px #ffc94a';
      const selo = document.body.appendChild(document.createElement('b'));
      selo.textContent = String(marca.numero);
      selo.style.cssText = `position: fixed; z-index: 99; translate: -50% -50%; width: 54px;
        left: ${left + width * marca.x}px; top: ${top + height * marca.y}px;
        border: 4px solid #15111e; border-radius: 50%; box-sizing: content-box; text-align: center;
        background: #ffc94a; color: #15111e; font: bold 40px/54px var(--fonte-texto)`;
    },
    { numero, x, y },
  );
}

async function capturar(page: Page): Promise<void> {
  const botao = (name: string): Locator => page.getByRole('button', { name, exact: true });
  const editor = page.locator('.painel-de-codigo .cm-content');
  const erro = page.locator('.problemas .cartao-de-erro');
  await page.goto(pathToFileURL(pagina).href);
  await botao('Ir ao passo 1').click();
  await editor.press('ControlOrMeta+End');
  // Um argumento a mais: o compilador reclama, mas o palco continua à vista.
  await page.keyboard.insertText("\nmontarPalco();\ndesenhar('heroi', 4, 4, 4);");
  await erro.waitFor({ timeout: 120_000 });
  await page.locator('.painel-do-jogo[data-estado=rodando]').waitFor();

  const partes: [Locator, number, number][] = [
    [page.locator('main'), 0.88, 0.065],
    [botao('Arquivos'), -0.35, 0.5],
    [editor, 0.5, 0.65],
    [erro, 0.88, -0.2],
    [page.locator('.painel-do-jogo .tela'), 0.82, 0.82],
    [botao('Verificar'), 0.85, -0.5],
    [botao('Meu progresso'), -0.2, -0.28],
  ];
  for (const [indice, [parte, x, y]] of partes.entries()) await numerar(parte, indice + 1, x, y);
  await page.screenshot({ path: join(RAIZ, 'tutorial', 'capitulos', CAPITULO, 'oficina.png') });
}

const navegador = await chromium.launch(opcoesDoNavegador());
try {
  await capturar(await navegador.newPage({ viewport: JANELA }));
} finally {
  await navegador.close();
}
