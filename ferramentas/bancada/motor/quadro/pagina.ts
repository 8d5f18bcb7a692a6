import type { Carregador } from '../execucao/Carregador';
import type { Programa } from '../execucao/Programa';

/** Põe na página um CSS que o código importou. */
export function aplicarEstilo(css: string): void {
  document.head.append(Object.assign(document.createElement('style'), { textContent: css }));
}

/** Escreve a página do jogo e roda os scripts dela, antes do evento `load`, como o navegador faria. */
export async function abrirPagina(programa: Programa, carregador: Carregador): Promise<void> {
  carregador.conhecer(programa.modulos);
  document.write(programa.html);
  for (const entrada of programa.entradas) await carregador.importar(entrada);
}

/** Entrega todo erro que ninguém tratou. */
export function ouvirErros(aoFalhar: (erro: unknown) => void): void {
  Object.assign(Error, { stackTraceLimit: 50 });
  addEventListener('error', (evento) => {
    // Sem `error`, é só um aviso do navegador, como o de um ResizeObserver atrasado.
    if (evento.error === null || evento.error === undefined) return;
    evento.preventDefault();
    aoFalhar(evento.error);
  });
  addEventListener('unhandledrejection', (evento) => {
    evento.preventDefault();
    aoFalhar(evento.reason);
  });
}
