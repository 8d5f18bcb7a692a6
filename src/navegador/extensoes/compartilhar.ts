import { discreta } from '../../../controller/pagina/Menus';
import { ORDEM } from '../../../controller/pagina/ordem';
import { cartaoDeCompartilhar } from '../../../view/wumboss/cartoes/cartaoDeCompartilhar';
import type { Extensao } from '../Extensao';

/** Mostra a semente em letras grandes, e o link que leva à mesma caverna. */
export const instalar: Extensao = (pagina, { cartoes }) => {
  pagina.menus.oferecer(['pausa', 'fim'], ORDEM.compartilhar, ({ ajustes }) => {
    const { semente, mapa, mapaPronto } = ajustes;
    const link = new URL(pagina.endereco, location.href).href;
    const abrir = (): void =>
      cartoes.abrir(() => cartaoDeCompartilhar(semente, link, cartoes.voltar));
    return (!mapa || mapaPronto) && discreta('Compartilhar', abrir, 'partida');
  });
};
