/** O que se escolhe uma vez para o site inteiro: o nome no endereço, e a chave no `localStorage`. */
const GOSTOS = Object.entries({ tema: 'wumboss:tema', tela: 'wumboss:tela-da-oficina' });

/**
 * Em `file://`, o Firefox dá a cada página o seu próprio `localStorage`, e o tema escuro ou a letra
 * grande ficariam para trás a cada clique. Lá, eles viajam no endereço do link.
 */
export function levarGostos(): void {
  if (location.protocol !== 'file:' || navigator.userAgent.includes('Chrome/')) return;
  for (const tipo of ['click', 'auxclick']) addEventListener(tipo, anexar, true);

  const endereco = new URL(location.href);
  trocarGostos((nome, chave) => {
    const recebido = endereco.searchParams.get(nome);
    if (recebido === null) return;
    localStorage.setItem(chave, recebido);
    // Se ficasse no endereço, desfaria a próxima escolha quando a página fosse recarregada.
    endereco.searchParams.delete(nome);
    history.replaceState(history.state, '', endereco);
  });
}

function anexar({ target }: Event): void {
  const link = target instanceof Element ? target.closest('a') : null;
  if (link?.protocol !== 'file:' || link.pathname === location.pathname) return;
  // As páginas de jogo têm os seus próprios ajustes.
  if (/\/(jogar|resultado)\/index\.html$/.test(link.pathname)) return;
  const consulta = new URLSearchParams(link.search);
  trocarGostos((nome, chave) => {
    const guardado = localStorage.getItem(chave);
    if (guardado !== null) consulta.set(nome, guardado);
  });
  link.search = String(consulta);
}

function trocarGostos(trocar: (nome: string, chave: string) => void): void {
  try {
    for (const [nome, chave] of GOSTOS) trocar(nome, chave);
  } catch {
    // Com o armazenamento bloqueado, não há o que levar nem onde guardar.
  }
}
