import { escreverEndereco } from '../../../controller/entrada/lerEndereco';
import { opcoesDe } from '../../../controller/wumboss/ajustes';
import { cartaoDeCompartilhar } from '../../../view/wumboss/cartoes/cartaoDeCompartilhar';
import type { Extensao } from '../Extensao';

/** Mostra a semente em letras grandes, e o link que leva à mesma caverna. */
export const instalar: Extensao = ({ menus, cartoes }) => {
  menus.oferecer(['pausa', 'fim'], 60, ({ ajustes }) => {
    const opcoes = opcoesDe(ajustes);
    if (opcoes.sala) return undefined;
    const link = new URL(escreverEndereco(opcoes), location.href).href;
    return {
      rotulo: 'Compartilhar',
      discreta: true,
      fazer: () => cartoes.abrir(() => cartaoDeCompartilhar(opcoes.semente, link, cartoes.voltar)),
    };
  });
};
