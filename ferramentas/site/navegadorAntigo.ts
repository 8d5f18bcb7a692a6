import type { Plugin } from 'vite';

/** O que uma página pede do navegador. */
export interface Exigencia {
  /** Uma expressão que dá falso, ou lança um erro, se falta o recurso mais novo que a página usa. */
  readonly teste: string;
  /** A primeira versão com esse recurso. As do Edge são as mesmas do Chrome. */
  readonly chrome: number;
  readonly firefox: number;
  readonly safari: number;
}

const JOGO = { teste: '[].findLast && HTMLDialogElement', chrome: 97, firefox: 104, safari: 15.4 };

/** A tabela de docs/instalacao.md repete estes números, e um teste confere. */
export const EXIGENCIAS = {
  busca: { teste: 'document.replaceChildren', chrome: 87, firefox: 78, safari: 14 },
  turma: { teste: '[].at', chrome: 92, firefox: 90, safari: 15.4 },
  jogo: JOGO,
  editor: { ...JOGO, teste: `${JOGO.teste} && RegExp('(?<=a)')`, safari: 16.4 },
} satisfies Record<string, Exigencia>;

const ESTILO =
  'max-width:36em;margin:2em auto;padding:1em 1.5em;border:4px solid #ffc94a;' +
  'background:#15111e;color:#f1e9da;font:18px/1.5 sans-serif';

/**
 * Um script que, em um navegador antigo demais, impede os scripts seguintes de rodar e explica por
 * quê. Não passa por tradução nenhuma, e por isso é escrito como em 2009.
 * @param nome - O que deixa de funcionar, como `O jogo`.
 * @param sobra - Uma frase sobre o que ainda serve na página. Sem ela, o conteúdo é escondido.
 */
export function avisoDeNavegador(nome: string, exigencia: Exigencia, sobra = ''): string {
  const { teste, chrome, firefox, safari } = exigencia;
  const aviso =
    `<div id="navegador-antigo" role="alert" style="${ESTILO}">` +
    '<p><strong>Este navegador é antigo demais.</strong></p>' +
    `<p>${nome} precisa do Chrome ou do Edge ${chrome}, do Firefox ${firefox} ou do Safari ${safari}, ` +
    'ou de um mais novo. Atualize este navegador, ou abra a página em outro. ' +
    'No Windows 7, servem o Chrome 109 e o Firefox 115 ESR.</p>' +
    (sobra ? `<p>${sobra}</p>` : '<style>main{display:none!important}</style>') +
    '</div>';
  return `<script>(function () {
try { if (${teste}) return; } catch (erro) {}
document.write('<meta http-equiv="Content-Security-Policy" content="script-src \\'none\\'">');
window.onload = function () {
var topo = document.querySelector('body > header');
(topo || document.body).insertAdjacentHTML(topo ? 'afterend' : 'afterbegin', '${aviso}');
};
})();</script>`;
}

/** Põe o aviso em uma página de jogo, antes do script dela. */
export function avisoNoJogo(): Plugin {
  const aviso = avisoDeNavegador('O jogo', EXIGENCIAS.jogo);
  return {
    name: 'aviso-de-navegador',
    transformIndexHtml: (html) => html.replace('</title>', () => `</title>${aviso}`),
  };
}
