import type { Arte } from '../arte/Arte';
import { criar } from '../paineis/dom';
import type { Acao, Cartao } from './Cartao';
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
