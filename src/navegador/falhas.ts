// Este é o primeiro arquivo a rodar, e quase não importa nada: assim ele já está de guarda se outro
// arquivo, como o de uma entidade nova, quebrar enquanto carrega.
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import { desenharFalha } from '../../view/comum/dom/desenharFalha';

const desenhar = (erro: unknown): void => desenharFalha(erro, erro instanceof ErroDoJogo);

/** Mostra um erro do jogo. Os outros seguem adiante, para o console dizer o arquivo e a linha. */
export function mostrarFalha(erro: unknown): void {
  if (!(erro instanceof ErroDoJogo)) throw erro;
  desenhar(erro);
}

window.addEventListener('error', ({ error }) => error && desenhar(error));
window.addEventListener('unhandledrejection', ({ reason }) => desenhar(reason));
