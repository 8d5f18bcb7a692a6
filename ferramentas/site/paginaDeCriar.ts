import { join } from 'node:path';
import { emScript } from '../bancada/projeto/textoEmScript';
import { gravar } from '../sistema/arquivos';
import { construirScript } from '../empacotador/construirScript';
import { emoldurar } from './moldura';
import { avisoDeNavegador, EXIGENCIAS } from './navegadorAntigo';
import { KIT } from '../laboratorio/Kit';
import { montarKit } from './kitDoLaboratorio';

const PAGINA = {
  caminho: 'criar/index.html',
  titulo: 'Criar',
  descricao: 'Invente monstros, itens e mapas, e jogue com eles na hora.',
  cabeca: `
${avisoDeNavegador('A página Criar', EXIGENCIAS.editor)}
<link rel="stylesheet" href="criar.css">
<script defer src="criar.js"></script>`,
  corpo: `<main id="conteudo">
<h1 class="so-para-leitores">Criar</h1>
<noscript><p class="espera">Esta página precisa do JavaScript ligado no navegador.</p></noscript>
</main>`,
};

/** Escreve `criar/`: o laboratório de entidades e o editor de mapas. */
export async function construirCriar(site: string): Promise<void> {
  await construirScript('ferramentas/criar/principal.ts', join(site, 'criar'), 'criar');
  gravar(join(site, 'criar', KIT), emScript(JSON.stringify(montarKit())));
  gravar(join(site, PAGINA.caminho), emoldurar(PAGINA));
}
