// Este é o primeiro arquivo a rodar, e quase não importa nada: assim ele já está de guarda se outro
// arquivo, como o de uma entidade nova, quebrar enquanto carrega.
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import { botao, criar } from '../../view/comum/dom/dom';

/** Mostra na tela um erro que foi capturado. Sem isto, só se veria uma página preta. */
export function mostrarFalha(erro: unknown): void {
  // Um erro capturado não chega sozinho ao console, que é onde aparecem o arquivo e a linha.
  if (!(erro instanceof ErroDoJogo)) console.error(erro);
  desenharFalha(erro);
}

function desenharFalha(erro: unknown): void {
  const causa = erro instanceof Error ? erro.message : String(erro);
  const conselho =
    erro instanceof ErroDoJogo
      ? 'Corrija o que a mensagem aponta e recarregue a página.'
      : 'Se você acabou de mudar o código, comece por essa mudança. O console do navegador (F12) mostra o arquivo e a linha.';
  const aviso = criar(
    'div',
    'falha painel',
    criar('h2', '', 'O jogo tropeçou'),
    criar('pre', '', causa),
    criar('p', '', conselho),
    botao('botao', () => aviso.remove(), 'Fechar'),
  );
  aviso.setAttribute('role', 'alert');
  document.querySelector('.falha')?.remove();
  // Com um cartão aberto, só o que está dentro dele aparece por cima.
  (document.querySelector('dialog[open]') ?? document.body).append(aviso);
}

window.addEventListener('error', ({ error }) => error && desenharFalha(error));
window.addEventListener('unhandledrejection', ({ reason }) => desenharFalha(reason));
