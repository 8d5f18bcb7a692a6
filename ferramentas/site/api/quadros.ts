// O que a página de uma classe ganha além dos comentários do código.
import { posix } from 'node:path';
import { DeclarationReflection, type Reflection } from 'typedoc';
import type { Aparicao } from '../../capitulos/historiaDasClasses';
import { escapar, raizDe } from '../moldura';
import { botaoDeCopiar, codigoColorido } from '../realce';
import { linhagem, type Guia } from './Guia';
import { titulo, type Contexto } from './html';
import { trechoDe, type Exemplo } from './lerExemplos';

const PAPEIS = { nasce: 'Nasce no', chega: 'Chega pronta no', muda: 'Muda no' } as const;

/** Em que capítulos a classe nasce e muda, e como importá-la da biblioteca. */
export function ondeAparece(pagina: Contexto, guia: Guia, item: Reflection): string {
  const raiz = raizDe(`api/${pagina.page.url}`);
  const capitulo = ({ capitulo: { nome, numero, titulo } }: Aparicao): string =>
    `<a href="${raiz}tutorial/${nome}/index.html">${numero}. ${escapar(titulo)}</a>`;
  const linhas = Object.entries(PAPEIS).flatMap(([papel, rotulo]) => {
    const links = guia.capitulosDe(item).filter((aparicao) => aparicao.papel === papel);
    if (links.length === 0) return [];
    const termo = links.length > 1 ? `${rotulo}s capítulos` : `${rotulo} capítulo`;
    return [`<dt>${termo}</dt><dd>${links.map(capitulo).join(' · ')}</dd>`];
  });
  if (guia.biblioteca.has(item)) {
    const comando = guia.biblioteca.get(item) === 'tipo' ? 'import type' : 'import';
    linhas.push(
      `<dt>Na biblioteca</dt><dd><code>${comando} { ${item.name} } from 'wumboss'</code></dd>`,
    );
  }
  return linhas.length > 0 ? `<dl class="onde-aparece">${linhas.join('')}</dl>` : '';
}

/** Os arquivos inteiros. Se há mais de um, vêm dobrados, para não empurrar o resto da página. */
export function exemplosInteiros(pagina: Contexto, guia: Guia, item: Reflection): string {
  const exemplos = guia.exemplosDe(item);
  if (exemplos.length === 0) return '';
  const quadros = exemplos.map(
    (exemplo) => `<details class="exemplo-inteiro"${exemplos.length === 1 ? ' open' : ''}>
<summary>${escapar(exemplo.titulo)}</summary><figure class="codigo" id="${ancora(exemplo)}">
<figcaption><span>Salve como <code>${exemplo.destino}</code></span>${botaoDeCopiar(exemplo.codigo)}</figcaption>
${codigoColorido(exemplo.codigo, 'ts')}</figure></details>`,
  );
  return (
    titulo(pagina, 'os-exemplos', exemplos.length > 1 ? 'Exemplos' : 'Exemplo') + quadros.join('')
  );
}

/** Só o trecho que interessa a um membro, com um link para o arquivo inteiro. */
export function exemploDoMembro(
  pagina: Contexto,
  guia: Guia,
  { parent, name }: Reflection,
): string {
  // O Goblin não precisa ensinar a sobrescrever o que ele mesmo já sobrescreve.
  if (!(parent instanceof DeclarationReflection) || guia.exemplosDe(parent).length === 0) return '';
  for (const dona of linhagem(parent)) {
    const [exemplo] = guia.exemplosDe(dona, name);
    if (!exemplo) continue;
    const trecho = trechoDe(exemplo.codigo, name);
    const endereco = `${dona === parent ? '' : pagina.urlTo(dona)}#${ancora(exemplo)}`;
    return `<figure class="codigo do-membro">
<figcaption><span>Exemplo: <a href="${endereco}">${escapar(exemplo.titulo)}</a></span></figcaption>
${trecho ? codigoColorido(trecho, 'ts') : ''}</figure>`;
  }
  return '';
}

function ancora({ destino }: Exemplo): string {
  return `exemplo-${posix.basename(destino, '.ts').toLowerCase()}`;
}
