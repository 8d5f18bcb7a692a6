import { regiao } from '../dom/dom';
import type { Cartoes } from './Cartoes';

/** Quanto o leitor de tela leva para reencontrar a página que um cartão tapava, em milissegundos. */
const ESPERA = 300;

/**
 * Atrás de um cartão, o diário some para o leitor de tela. Ao voltar, ele pareceria todo novo, e seria
 * lido desde a primeira mensagem: por isso, só volta a ser uma região viva um instante depois.
 */
export function calarODiarioAtrasDe(cartoes: Cartoes): void {
  let espera: number | undefined;
  const acertar = (): void =>
    regiao('mensagens').setAttribute('aria-live', cartoes.aberto ? 'off' : 'polite');

  cartoes.observar(() => {
    clearTimeout(espera);
    if (cartoes.aberto) acertar();
    else espera = window.setTimeout(acertar, ESPERA);
  });
  // Quem não espera para jogar também tem de ouvir a resposta.
  window.addEventListener('keydown', acertar, true);
}
