/** O que cabe dentro de um elemento. `false` e `undefined` somem, o que facilita partes opcionais. */
export type Conteudo = Node | string | false | undefined;

/** Cria um elemento. Um texto entra sempre como texto, nunca como HTML. */
export function criar<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classe = '',
  ...filhos: Conteudo[]
): HTMLElementTagNameMap[Tag] {
  const elemento = document.createElement(tag);
  if (classe) elemento.className = classe;
  preencher(elemento, ...filhos);
  return elemento;
}

/** Troca tudo o que há dentro de um elemento. */
export function preencher(elemento: Element, ...filhos: Conteudo[]): void {
  elemento.replaceChildren(...filhos.filter((filho) => filho !== false && filho !== undefined));
}

/**
 * Como `preencher`, mas só mexe no que ficou diferente, e o navegador só repinta esse pedaço. Não
 * serve para botões: o antigo, se for igual ao novo, continua na página com os seus ouvintes.
 */
export function retocar(elemento: Node, ...filhos: Conteudo[]): void {
  const novos = [...criar('div', '', ...filhos).childNodes];
  const velhos = [...elemento.childNodes];
  novos.forEach((novo, i) => {
    const velho = velhos[i];
    if (!velho) elemento.appendChild(novo);
    else if (velho.isEqualNode(novo)) return;
    // Sem os filhos, a cópia diz se a diferença está neste nó ou mais para dentro.
    else if (velho.cloneNode().isEqualNode(novo.cloneNode())) retocar(velho, ...novo.childNodes);
    else velho.replaceWith(novo);
  });
  for (const sobra of velhos.slice(novos.length)) sobra.remove();
}

/** Dá atributos a um elemento e o devolve. */
export function comAtributos<E extends Element>(
  elemento: E,
  atributos: Readonly<Record<string, string | number | boolean>>,
): E {
  for (const [nome, valor] of Object.entries(atributos)) elemento.setAttribute(nome, String(valor));
  return elemento;
}

/** Um botão que chama `fazer` ao ser acionado. */
export function botao(classe: string, fazer: () => void, ...filhos: Conteudo[]): HTMLButtonElement {
  const elemento = criar('button', classe, ...filhos);
  elemento.type = 'button';
  elemento.addEventListener('click', () => fazer());
  return elemento;
}

/** O elemento de `index.html` que tem este id. */
export function regiao(id: string): HTMLElement {
  const elemento = document.getElementById(id);
  if (!elemento) throw new Error(`Falta na página o elemento com id "${id}".`);
  return elemento;
}
