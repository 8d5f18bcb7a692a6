import { join } from 'node:path';
import type { Trecho } from './recursos/busca';
import { gravar, ler, listar } from '../sistema/arquivos';
import { construirScript } from '../empacotador/construirScript';
import { emoldurar } from './moldura';
import { avisoDeNavegador, EXIGENCIAS } from './navegadorAntigo';

const PAGINAS = /^(manual\/[^/]+|tutorial\/(\d\d-[^/]+\/)?index)\.html$/;

const CORPO = `<main id="conteudo" class="prosa busca">
<h1>Buscar</h1>
<form role="search"><label for="consulta">No tutorial e no manual, com ou sem acentos</label>
<input id="consulta" name="q" type="search" autofocus autocomplete="off" maxlength="100"></form>
<p id="contagem" role="status"></p>
<ol id="resultados"></ol>
</main>
<script src="trechos.js"></script>
<script src="busca.js"></script>`;

/** Escreve `busca/`, a partir das páginas do manual e do tutorial que já estão no site. */
export async function construirBusca(site: string): Promise<void> {
  await construirScript('ferramentas/site/recursos/busca.ts', join(site, 'busca'), 'busca');
  const trechos = listar(site)
    .filter((pagina) => PAGINAS.test(pagina))
    .flatMap((pagina) => recortar(pagina, ler(site, pagina)));
  gravar(join(site, 'busca', 'trechos.js'), `var TRECHOS = ${JSON.stringify(trechos)};\n`);
  const caminho = 'busca/index.html';
  const cabeca = avisoDeNavegador('A busca', EXIGENCIAS.busca);
  gravar(join(site, caminho), emoldurar({ caminho, titulo: 'Buscar', cabeca, corpo: CORPO }));
}

/** Um trecho por título. Os blocos de código ficam de fora: eles se repetem em todo capítulo. */
function recortar(endereco: string, html: string): Trecho[] {
  const prosa = (/<main[^>]*>([\s\S]*)<nav class="vizinhas"/.exec(html)?.[1] ?? '').replace(
    /<figure[\s\S]*?<\/figure>|<pre[\s\S]*?<\/pre>|<button[\s\S]*?<\/button>/g,
    ' ',
  );
  const pagina = semMarcas(/<title>(.*?) · /.exec(html)?.[1] ?? '');
  return [...prosa.matchAll(/<h([123]) id="([^"]*)">(.*?)<\/h\1>([\s\S]*?)(?=<h[123] id|$)/g)].map(
    ([, nivel, ancora, titulo = '', texto = '']) => ({
      endereco: nivel === '1' ? endereco : `${endereco}#${ancora}`,
      pagina,
      secao: nivel === '1' ? '' : semMarcas(titulo),
      texto: semMarcas(texto),
    }),
  );
}

function semMarcas(html: string): string {
  const sinais: Record<string, string> = { lt: '<', gt: '>', quot: '"', amp: '&' };
  return html
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, codigo: string) => String.fromCharCode(Number(codigo)))
    .replace(/&(lt|gt|quot|amp);/g, (_, nome: string) => sinais[nome] ?? '')
    .replace(/\s+/g, ' ')
    .trim();
}
