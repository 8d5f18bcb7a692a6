import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { opcoesDoNavegador } from '../../sistema/navegador';
import { naBancada } from '../../capitulos/bancada';
import type { Capitulo } from '../../capitulos/Capitulo';
import { construirResultado, jogarResultado } from './resultado';

/** O tamanho da foto, e da janela em que o resultado roda dentro do capítulo. */
const JANELA = { width: 832, height: 624 };

/** Refaz o `resultado.png` do capítulo: constrói o fim dele, joga o roteiro e tira a foto. */
export async function fotografar(capitulo: Capitulo): Promise<void> {
  const navegador = await chromium.launch(opcoesDoNavegador());
  try {
    await naBancada(new Map(), async (pasta) => {
      const destino = join(pasta, 'resultado');
      await construirResultado(capitulo, destino);
      const pagina = await navegador.newPage({ viewport: JANELA });
      await jogarResultado(capitulo, pagina, pathToFileURL(join(destino, 'index.html')).href);
      const { esperaDaFoto = 0 } = await import(
        pathToFileURL(join(capitulo.pasta, 'roteiro.ts')).href
      );
      await pagina.waitForTimeout(esperaDaFoto);
      await pagina.screenshot({ path: join(capitulo.pasta, 'resultado.png') });
    });
  } finally {
    await navegador.close();
  }
}
