import { ORDEM } from '../../../controller/pagina/ordem';
import { sementeDoDia } from '../../../controller/wumboss/pagina/sementeDoDia';
import type { Extensao } from '../Extensao';

/** Oferece uma caverna que é a mesma para todo mundo, e muda à meia-noite. */
export const instalar: Extensao = (pagina) => {
  pagina.menus.oferecer(['titulo'], ORDEM.cavernaDoDia, () => ({
    rotulo: 'Caverna do dia',
    detalhe: 'a mesma para todo mundo, até a meia-noite',
    grupo: 'outras',
    fazer: () => pagina.visitar({ semente: sementeDoDia(new Date()), modo: 'classico' }),
  }));
};
