import { oferecerAventuras } from '../../../controller/wumboss/pagina/oferecerAventuras';
import { CATALOGO } from '../../tokens';
import { AVENTURAS } from '../../wumboss/aventuras';
import type { Extensao } from '../Extensao';

/** Põe na tela de título, e no endereço, as aventuras de `data/aventuras/`. */
export const instalar: Extensao = (pagina, { raiz }) => {
  oferecerAventuras(pagina, AVENTURAS, raiz.get(CATALOGO));
};
