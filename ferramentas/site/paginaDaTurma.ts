import { join } from 'node:path';
import { gravar } from '../sistema/arquivos';
import { sprite } from './arte';
import { construirScript } from '../empacotador/construirScript';
import { emoldurar, escapar } from './moldura';
import { avisoDeNavegador, EXIGENCIAS } from './navegadorAntigo';
import { idDoCapitulo } from '../progresso/caderno/Caderno';
import { temCodigo, type Capitulo } from '../capitulos/Capitulo';

/** Escreve `turma/`, a página em que quem ensina vê onde cada pessoa está. */
export async function escreverPaginaDaTurma(site: string, todos: Capitulo[]): Promise<void> {
  const titulos = todos
    .filter(temCodigo)
    .map(({ nome, numero, titulo }) => [idDoCapitulo(nome), { numero, titulo }]);
  const corpo = `<link rel="stylesheet" href="turma.css">
<main id="conteudo" class="prosa turma" data-capitulos="${escapar(JSON.stringify(titulos))}">
<h1>A sua turma</h1>
<p>Peça a cada pessoa que baixe o arquivo de progresso na oficina, e veja aqui quem está em que capítulo. O <a href="../manual/professores.html">guia para quem ensina</a> mostra como recolher os arquivos.</p>
<div class="entrega">
${sprite('mapa')}
<p><strong>Solte os arquivos nesta página</strong>, todos de uma vez ou aos poucos.<br>Eles não saem deste computador, e a lista some quando a página fecha.</p>
<span id="andamento"></span>
<button id="escolher" class="botao" type="button">Escolher arquivos</button>
<input id="campo" type="file" accept=".json" multiple hidden>
</div>
<div id="relato" role="status"></div>
<section id="resultado" aria-labelledby="quantas" hidden>
<div class="faixa"><h2 id="quantas">Ninguém</h2><button id="baixar" class="botao discreto" type="button">Baixar planilha (CSV)</button></div>
<ul id="grupos" class="grupos" aria-label="Pessoas por capítulo"></ul>
<div class="tabela"><table><thead><tr id="cabecalhos"></tr></thead><tbody id="linhas"></tbody></table></div>
<ul class="legenda" aria-label="Legenda"><li>Uma casa por capítulo:</li><li><i class="casa"></i> não começado</li><li><i class="casa comecado"></i> começado</li><li><i class="casa com-solucao"></i> concluído com a solução</li><li><i class="casa concluido"></i> concluído</li><li><i class="casa com-desafio"></i> concluído com desafio</li></ul>
</section>
</main>
<script src="turma.js"></script>`;
  const caminho = 'turma/index.html';
  const descricao = 'Quem está em que capítulo, a partir dos arquivos de progresso da turma.';
  const cabeca = avisoDeNavegador('A página da turma', EXIGENCIAS.turma);
  gravar(
    join(site, caminho),
    emoldurar({ caminho, titulo: 'A sua turma', descricao, cabeca, corpo }),
  );
  await construirScript('ferramentas/turma/principal.ts', join(site, 'turma'), 'turma');
}
