const ESCOLHIVEIS = 'button, a[href], input:enabled';
/** Quantos pixels o texto rola a cada toque. */
const ROLAGEM = 80;
/** Mais pixels do que há em qualquer cartão. */
const LONGE = 100_000;

/** Leva o foco ao que vem antes (-1) ou depois (1), na ordem da leitura. */
export function andarDeLado(dialogo: Element, passo: number): void {
  const todos = escolhiveis(dialogo);
  const atual = todos.findIndex((um) => um === document.activeElement);
  focar(todos.at((atual + passo) % todos.length));
}

/** Leva o foco ao que está logo acima (-1) ou abaixo (1). Se não há nada, rola o texto. */
export function andarNaVertical(dialogo: Element, passo: number): void {
  const foco = document.activeElement ?? dialogo;
  const daqui = caixa(foco);
  const corpo = dialogo.querySelector('.corpo');
  // O que rolou para fora do corpo fica atrás dos botões do rodapé, mas vem antes deles.
  const noRodape = (elemento: Element): number => Number(!corpo?.contains(elemento));
  const distancia = (outro: Element): number => {
    const { left, right, top, bottom } = caixa(outro);
    const deLado = Math.abs(left + right - daqui.left - daqui.right) / 20;
    const adiante = passo > 0 ? top - daqui.bottom : daqui.top - bottom;
    const salto = (noRodape(outro) - noRodape(foco)) * passo;
    if (salto > 0) return LONGE + passo * top + deLado;
    return salto === 0 && adiante > -daqui.height / 2 ? adiante + deLado : Infinity;
  };
  const [vizinho] = escolhiveis(dialogo)
    .filter((outro) => distancia(outro) < Infinity)
    .sort((a, b) => distancia(a) - distancia(b));
  if (vizinho) focar(vizinho);
  else for (const rolavel of [dialogo, corpo]) rolavel?.scrollBy(0, passo * ROLAGEM);
}

function escolhiveis(dialogo: Element): HTMLElement[] {
  return [...dialogo.querySelectorAll<HTMLElement>(ESCOLHIVEIS)].filter((um) => um.offsetParent);
}

/** De um botão de rádio, o que se vê é o rótulo. */
function caixa(elemento: Element): DOMRect {
  return (elemento.closest('label') ?? elemento).getBoundingClientRect();
}

function focar(elemento: HTMLElement | undefined): void {
  elemento?.focus({ preventScroll: true });
  (elemento?.closest('label') ?? elemento)?.scrollIntoView({ block: 'nearest' });
}
