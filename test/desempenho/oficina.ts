import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from '@playwright/test';
import { opcoesDoNavegador } from '../../scripts/navegador';

const META = 1.5;
const AMOSTRAS = 9;
const EDITADO = 'model/wumboss/entidades/inimigos/Wumboss.ts';
/** O tempo de olhar o resultado antes de mexer de novo. */
const ENTRE_EDICOES = 3000;

const SAIDA = resolve('dist', 'desempenho');
const CAPITULO = `${pathToFileURL(SAIDA).href}/site/tutorial/22-o-wumboss`;

/** Compara o tempo de uma edição até a imagem nova com o de abrir o mesmo jogo, fora da oficina. */
export async function medirOficina(): Promise<boolean> {
  const partes = ['--partes', 'paginas,motor,tutorial,oficina', '--capitulo', '22'];
  execFileSync(process.execPath, ['scripts/iniciar.js', 'construir', '--saida', SAIDA, ...partes]);

  const navegador = await chromium.launch(opcoesDoNavegador());
  const tempos = { abertura: [] as number[], sozinho: [] as number[], comAtalho: [] as number[] };
  try {
    const oficina = await abrirResolvido(navegador);
    for (let i = 0; i < AMOSTRAS; i++) {
      tempos.sozinho.push(await medirEdicao(oficina, false));
      tempos.comAtalho.push(await medirEdicao(oficina, true));
    }
    // Com a oficina aberta, o jogo dela atrasaria o outro, e a comparação nos favoreceria.
    await oficina.close();
    for (let i = 0; i < AMOSTRAS; i++) tempos.abertura.push(await medirAbertura(navegador));
  } finally {
    await navegador.close();
  }

  const abertura = mediana(tempos.abertura);
  const comparar = (lista: number[]) =>
    `${mediana(lista)} ms (${(mediana(lista) / abertura).toFixed(2)}×)`;
  const cumpriu = mediana(tempos.sozinho) <= META * abertura;
  console.log(`\noficina, capítulo 22, medianas de ${AMOSTRAS}`);
  console.log(`  abertura do jogo, fora da oficina: ${abertura} ms`);
  console.log(`  da edição à imagem, com Ctrl+S: ${comparar(tempos.comAtalho)}`);
  console.log(`  da edição à imagem, esperando rodar sozinho: ${comparar(tempos.sozinho)}`);
  console.log(`  ${cumpriu ? '✓' : '✗'} meta: no máximo ${META}×, esperando rodar sozinho`);
  return cumpriu;
}

async function abrirResolvido(navegador: Browser): Promise<Page> {
  const pagina = await navegador.newPage({ viewport: { width: 1366, height: 768 } });
  pagina.setDefaultTimeout(180_000);
  await pagina.goto(`${CAPITULO}/index.html`);
  await pagina.getByRole('button', { name: 'Ver solução' }).click();
  await pagina.getByLabel('Arquivo diferente').selectOption(EDITADO);
  await pagina.getByRole('button', { name: 'Usar solução' }).click();
  // Aquece os dois compiladores.
  await pagina.locator('.conferencia').getByRole('button', { name: 'Verificar' }).click();
  await pagina.locator('[data-resultado=passou]').waitFor();
  await pagina.locator('[data-estado=rodando]').waitFor();
  await pagina.locator('.painel-de-codigo .cm-content').press('ControlOrMeta+End');
  for (let i = 0; i < 3; i++) await medirEdicao(pagina, true);
  return pagina;
}

async function medirEdicao(pagina: Page, comAtalho: boolean): Promise<number> {
  await pagina.waitForTimeout(ENTRE_EDICOES);
  const medida = await pagina.evaluateHandle(() => {
    const atual = () => document.querySelector('iframe[data-previa=atual]');
    const antigo = atual();
    let inicio = NaN;
    addEventListener('beforeinput', ({ timeStamp }) => (inicio = timeStamp), {
      once: true,
      capture: true,
    });
    const tempo = new Promise<number>((dar) => {
      const observador = new MutationObserver(() => {
        if (atual() === antigo) return;
        observador.disconnect();
        requestAnimationFrame(() => dar(performance.now() - inicio));
      });
      observador.observe(document.body, { subtree: true, attributeFilter: ['data-previa'] });
    });
    return { tempo };
  });
  await pagina.keyboard.insertText('void 0;');
  if (comAtalho) await pagina.keyboard.press('ControlOrMeta+s');
  return medida.evaluate(({ tempo }) => tempo);
}

/** Do pedido da página ao quadro seguinte ao primeiro desenho: o mesmo critério da oficina. */
async function medirAbertura(navegador: Browser): Promise<number> {
  const pagina = await navegador.newPage({ viewport: { width: 1366, height: 768 } });
  await pagina.addInitScript(() => {
    const desenhou = new Promise((avisar) => {
      const desenhos = [
        [CanvasRenderingContext2D.prototype, 'drawImage'],
        [WebGL2RenderingContext.prototype, 'drawElements'],
        [WebGL2RenderingContext.prototype, 'drawArraysInstanced'],
      ] as const;
      for (const [prototipo, metodo] of desenhos) {
        const original = Reflect.get(prototipo, metodo);
        Reflect.set(
          prototipo,
          metodo,
          function (this: CanvasRenderingContext2D, ...tudo: unknown[]) {
            if (this.canvas.isConnected) avisar(true);
            return original.apply(this, tudo);
          },
        );
      }
    });
    const abertura = desenhou
      .then(() => new Promise(requestAnimationFrame))
      .then(() => performance.now());
    Object.assign(window, { abertura });
  });
  await pagina.goto(`${CAPITULO}/resultado/index.html`);
  const tempo = await pagina.evaluate<number>('abertura');
  await pagina.close();
  return tempo;
}

function mediana(tempos: number[]): number {
  return Math.round([...tempos].sort((a, b) => a - b)[tempos.length >> 1] ?? NaN);
}
