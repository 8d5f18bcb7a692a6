import { copiarTexto } from '../../comum/dom/copiarTexto';
import { comAtributos, criar } from '../../comum/dom/dom';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import './extras.css';

/** A semente, para a lousa, e o link, para copiar. */
export function cartaoDeCompartilhar(semente: string, link: string, voltar: Acao): Cartao {
  const campo = comAtributos(criar('input', 'campo'), {
    readonly: '',
    value: link,
    'aria-label': 'Link',
  });
  campo.onfocus = () => campo.select();
  const recado = comAtributos(criar('p', 'nota'), { role: 'status' });
  recado.textContent = link.startsWith('file:')
    ? 'Este link só abre onde o jogo estiver na mesma pasta. Em outro lugar, digite a semente em "Escolher caverna".'
    : 'Quem abrir o link cai nesta mesma caverna, desde o começo.';

  const copiar = async (): Promise<void> => {
    const { activeElement: botao } = document;
    const copiou = await copiarTexto(link, botao instanceof HTMLElement ? botao : campo);
    if (!copiou) campo.focus();
    recado.textContent = copiou ? 'Link copiado!' : 'O link está selecionado: copie com Ctrl+C.';
  };
  return {
    id: 'compartilhar',
    titulo: 'Compartilhar',
    corpo: [criar('p', 'semente', semente), campo, recado],
    acoes: [{ rotulo: 'Copiar o link', fazer: () => void copiar() }, voltar],
  };
}
