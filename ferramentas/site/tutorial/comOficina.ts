import type { Pagina } from '../moldura';
import { avisoDeNavegador, EXIGENCIAS } from '../navegadorAntigo';
import type { Capitulo } from '../../capitulos/Capitulo';

/** Mostra, no índice do tutorial, até onde a pessoa chegou. */
export const SCRIPT_DO_INDICE = `
<link rel="stylesheet" href="../oficina/pagina/indice.css">
<script defer src="../oficina/pagina/indice.js"></script>`;

// O script pequeno divide a tela antes do primeiro desenho, para o texto não pular quando o grande
// chegar. Sem JavaScript, nenhum dos dois roda, e a página é de leitura.
const CABECA = `
${avisoDeNavegador('A oficina', EXIGENCIAS.editor, 'Aqui, dá para ler a lição, mas não para escrever o código.')}
<link rel="stylesheet" href="../../oficina/pagina/oficina.css">
<script>document.documentElement.dataset.vista = matchMedia('(max-width: 62rem)').matches ? 'licao' : 'tudo';</script>
<script defer src="../../oficina/pagina/oficina.js"></script>`;

const BANCADA = `
<script>document.querySelector('.sumario details').open = false;</script>
<section id="bancada" aria-label="Oficina"><p class="espera">Preparando o editor…</p></section>`;

/** Faz da página de leitura de um capítulo a oficina dele. */
export function comOficina(pagina: Pagina, capitulo: Capitulo): Pagina {
  const texto = nomearQuadros(pagina.corpo).replace(
    '<main ',
    `<main data-capitulo="${capitulo.numero}" `,
  );
  return { ...pagina, cabeca: CABECA, corpo: texto + BANCADA };
}

/** Cada quadro diz de que passo é, para a oficina achar no código o lugar da mudança. */
function nomearQuadros(html: string): string {
  const vaga = /<!-- (?:passo (\S+)|solucao) -->[\s\S]*?<!-- fim -->/g;
  return html.replace(vaga, (quadros, nome = 'solucao') =>
    quadros.replaceAll('<figure ', `<figure data-passo="${nome}" `),
  );
}

/** Põe cada título de segundo nível, com o seu texto, em uma seção. As dos passos levam o número. */
export function emSecoes(html: string): string {
  const secoes = html.split(/^(?=<h2 )/m).map((secao) => {
    const passo = /^<h2 [^>]*>Passo (\d+)/.exec(secao)?.[1];
    return `<section class="secao"${passo ? ` data-passo="${passo}"` : ''}>\n${secao}</section>\n`;
  });
  return secoes.join('');
}

/** Quem está na oficina não tem nada a preparar: as instruções de terminal ficam dobradas. */
export function dobrarInstrucoes(html: string): string {
  return `<p class="so-na-oficina">Aqui na oficina, o projeto já está aberto no editor, pronto para este capítulo.</p>
<details><summary>Usa o seu próprio editor?</summary>${html}</details>`;
}
