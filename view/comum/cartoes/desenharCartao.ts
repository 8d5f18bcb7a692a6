import { botao, criar } from '../dom/dom';
import { focavelSeRolar } from '../dom/foco';
import type { Acao, Cartao } from './Cartao';

/** Transforma um cartão em elementos da página. */
export function desenharCartao(cartao: Cartao): HTMLElement {
  const { titulo, classe, enfeite, corpo = [], acoes } = cartao;
  const grandes = acoes.filter(({ discreta }) => !discreta).map(desenharAcao);
  const pequenas = acoes.filter(({ discreta }) => discreta).map(desenharAcao);
  return criar(
    'div',
    ['cartao', classe, pequenas.length > 0 && 'com-discretas'].filter(Boolean).join(' '),
    criar('div', 'cabecalho', enfeite, criar('h2', '', titulo)),
    corpo.some(Boolean) && focavelSeRolar(criar('div', 'corpo', ...corpo)),
    criar('div', 'acoes', ...grandes),
    pequenas.length > 0 && criar('div', 'acoes discretas', ...pequenas),
  );
}

/** O botão de uma ação. */
export function desenharAcao(acao: Acao): HTMLButtonElement {
  const { rotulo, tecla, vistosa, reune, fazer } = acao;
  const detalhe = acao.alerta ?? acao.detalhe;
  const elemento = botao('botao', fazer, rotulo, detalhe && criar('small', '', detalhe));
  if (vistosa) elemento.classList.add('vistoso');
  if (reune) {
    elemento.classList.add('grupo');
    elemento.title = reune.join(' · ');
  }
  if (tecla) {
    elemento.setAttribute('aria-keyshortcuts', tecla);
    elemento.dataset.tecla = tecla;
  }
  return elemento;
}
