import { createCssVariablesTheme, createHighlighter, type BundledLanguage } from 'shiki';
import { escapar } from './moldura';

// As cores são variáveis de CSS, então o mesmo HTML serve ao tema claro e ao escuro.
const tema = createCssVariablesTheme({ name: 'wumboss', variablePrefix: '--codigo-' });
const langs = ['ts', 'js', 'json', 'sh', 'html', 'css', 'diff', 'yaml'];
const realcador = await createHighlighter({ themes: [tema], langs });

/** O HTML colorido de cada linha. Uma linguagem desconhecida sai sem cor. */
export function realcar(codigo: string, linguagem: string): string[] {
  const lang = realcador.getLoadedLanguages().includes(linguagem) ? linguagem : 'text';
  const opcoes = { lang: lang as BundledLanguage, theme: tema };
  return realcador
    .codeToTokensBase(codigo.replace(/\n$/, ''), opcoes)
    .map((pedacos) =>
      pedacos
        .map(({ content, color }) =>
          color?.includes('token')
            ? `<span style="color:${color}">${escapar(content)}</span>`
            : escapar(content),
        )
        .join(''),
    );
}

/** Um botão que copia o texto dado. */
export function botaoDeCopiar(texto: string): string {
  return `<button type="button" class="copiar" data-copiar="${escapar(texto)}">Copiar</button>`;
}

/** O código colorido, que rola para o lado também pelo teclado. */
export function codigoColorido(codigo: string, linguagem: string): string {
  return `<pre tabindex="0"><code>${realcar(codigo, linguagem).join('\n')}</code></pre>`;
}

/** Um bloco de código comum, com o botão de copiar. */
export function blocoDeCodigo(codigo: string, linguagem: string): string {
  const botao = botaoDeCopiar(codigo.trimEnd());
  return `<div class="codigo">${codigoColorido(codigo, linguagem)}${botao}</div>\n`;
}
