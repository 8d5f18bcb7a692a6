import { botao, criar } from './dom';

/** Mostra um erro na tela. Sem isto, só se veria uma página preta. Um erro `explicado` já diz o lugar. */
export function desenharFalha(erro: unknown, explicado: boolean): void {
  const causa = erro instanceof Error ? erro.message : String(erro);
  const conselho = explicado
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
