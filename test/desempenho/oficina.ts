import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from '@playwright/test';
import { opcoesDoNavegador } from '../../ferramentas/sistema/navegador';
import { comAba } from './abas';
import { CAPITULO, construirCapitulo, SAIDA } from './capitulo';
import { mediana } from './tabela';

const META = 1.5;
const AMOSTRAS = 9;
const EDITADO = 'model/wumboss/entidades/inimigos/Wumboss.ts';
/** O tempo de olhar o resultado antes de mexer de novo. */
const ENTRE_EDICOES = 3000;

const PASTA = `${pathToFileURL(SAIDA).href}/site/${CAPITULO}`;

/** Compara o tempo de uma edição até a imagem nova com o de abrir o mesmo jogo, fora da oficina. */
export async function medirOficina(): Promise<boolean> {
  construirCapitulo();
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
    `${Math.round(mediana(lista))} ms (${(mediana(lista) / abertura).toFixed(2)}×)`;
  const cumpriu = mediana(tempos.sozinho) <= META * abertura;
  console.log(`\noficina, capítulo 22, medianas de ${AMOSTRAS}`);
  console.log(`  abertura do jogo, fora da oficina: ${Math.round(abertura)} ms`);
  console.log(`  da edição à imagem, com Ctrl+S: ${comparar(tempos.comAtalho)}`);
  console.log(`  da edição à imagem, esperando rodar sozinho: ${comparar(tempos.sozinho)}`);
  console.log(`  ${cumpriu ? '✓' : '✗'} meta: no máximo ${META}×, esperando rodar sozinho`);
  return cumpriu;
}

async function abrirResolvido(navegador: Browser): Promise<Page> {
  const pagina = await navegador.newPage({ viewport: { width: 1366, height: 768 } });
  pagina.setDefaultTimeout(180_000);
  await pagina.goto(`${PASTA}/index.html`);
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

/** Do pedido da página ao fim do primeiro quadro com uma imagem. */
function medirAbertura(navegador: Browser): Promise<number> {
  return comAba(navegador, async ({ pagina }) => {
    await pagina.goto(`${PASTA}/resultado/index.html`);
    return pagina.evaluate(() => sonda.primeiraImagem);
  });
}
