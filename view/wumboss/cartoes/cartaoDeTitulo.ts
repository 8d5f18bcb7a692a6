import type { Arte } from '../../comum/arte/Arte';
import { criar } from '../../comum/dom/dom';
import type { Acao, Cartao } from '../../comum/cartoes/Cartao';
import { logotipo } from './logotipo';

/** A primeira tela. */
export function cartaoDeTitulo(arte: Arte, acoes: readonly Acao[]): Cartao {
  return {
    id: 'titulo',
    titulo: 'O Submundo de Wumboss',
    enfeite: criar('div', 'marca', criar('span', '', 'O Submundo de'), logotipo(arte)),
    corpo: [criar('p', 'lema', 'Cair foi a parte fácil.')],
    acoes,
    fixo: true,
  };
}
