import { lerSala } from '../../../controller/arquivos/lerSala';
import texto from '../../../data/viveiro.csv?raw';
import { carregarCatalogo } from '../../wumboss/conteudo';
import type { Extensao } from '../Extensao';

/** Põe na tela de título uma sala para experimentar criaturas. */
export const instalar: Extensao = (pagina) => {
  const { planta } = lerSala(texto, 'data/viveiro.csv', carregarCatalogo());
  pagina.menus.oferecer(['titulo'], 1, () => ({
    rotulo: 'Viveiro',
    fazer: () => pagina.jogar({ semente: 'viveiro', modo: 'classico', sala: planta }),
  }));
};
