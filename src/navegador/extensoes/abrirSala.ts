import { botaoDeAbrirMapa } from '../../../controller/pagina/abrirMapa';
import { ORDEM } from '../../../controller/pagina/ordem';
import type { Extensao } from '../Extensao';

/** O botão que joga uma sala desenhada em uma planilha, ou uma aventura. */
export const instalar: Extensao = (pagina) => {
  pagina.menus.oferecer(['titulo', 'pausa'], ORDEM.abrirMapa, () => ({
    ...botaoDeAbrirMapa(pagina),
    detalhe: 'ou aventura',
  }));
};
