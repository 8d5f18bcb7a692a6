import { discreta } from '../../../controller/pagina/Menus';
import { ORDEM } from '../../../controller/pagina/ordem';
import { cartaoDeCompartilhar } from '../../../view/wumboss/cartoes/cartaoDeCompartilhar';
import type { Extensao } from '../Extensao';
import { escreverSemente } from '../../../controller/semente';
import { opcoesDe } from '../../../controller/wumboss/ajustes';
import { descreverOpcoes } from '../../../controller/wumboss/pagina/descreverOpcoes';
import { CATALOGO } from '../../tokens';
import { TODOS_OS_MODOS } from '../../wumboss/Modo';

/** Mostra a semente em letras grandes, as escolhas e o link que levam à mesma caverna. */
export const instalar: Extensao = (pagina, { raiz, cartoes }) => {
  pagina.menus.oferecer(['pausa', 'fim'], ORDEM.compartilhar, ({ ajustes }) => {
    const { semente, mapa, mapaPronto } = ajustes;
    const opcoes = opcoesDe(ajustes);
    const convite = {
      semente: escreverSemente(semente),
      escolhas: descreverOpcoes(opcoes, raiz.get(CATALOGO), TODOS_OS_MODOS),
      aventura: opcoes.aventura?.titulo,
      link: new URL(pagina.endereco, location.href).href,
    };
    const abrir = (): void => cartoes.abrir(() => cartaoDeCompartilhar(convite, cartoes.voltar));
    return (!mapa || mapaPronto) && discreta('Compartilhar', abrir);
  });
};
