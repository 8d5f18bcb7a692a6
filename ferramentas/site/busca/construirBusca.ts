import { join } from 'node:path';
import { construirScript } from '../../empacotador/construirScript';
import { gravar } from '../../sistema/arquivos';
import { emoldurar } from '../moldura';
import { avisoDeNavegador, EXIGENCIAS } from '../navegadorAntigo';
import { recortarSite } from './recortar';

const CORPO = `<main id="conteudo" class="prosa busca">
<h1>Buscar</h1>
<form role="search"><label for="consulta">Uma palavra ou uma pergunta, com ou sem acentos</label>
<input id="consulta" name="q" type="search" autocomplete="off" maxlength="100"></form>
<p id="contagem" role="status"></p>
<ol id="resultados"></ol>
<button id="mais" class="botao discreto" type="button" hidden>Mostrar mais</button>
</main>
<script src="trechos.js"></script>
<script src="busca.js"></script>`;

/** Escreve `busca/`, a partir das páginas do manual, do tutorial e da API que já estão no site. */
export async function construirBusca(site: string): Promise<void> {
  await construirScript('ferramentas/site/recursos/busca.ts', join(site, 'busca'), 'busca');
  const trechos = recortarSite(site);
  gravar(join(site, 'busca', 'trechos.js'), `var TRECHOS = ${JSON.stringify(trechos)};\n`);
  const caminho = 'busca/index.html';
  const cabeca = avisoDeNavegador('A busca', EXIGENCIAS.busca);
  gravar(join(site, caminho), emoldurar({ caminho, titulo: 'Buscar', cabeca, corpo: CORPO }));
}
