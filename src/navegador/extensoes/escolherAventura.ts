import { novaSemente } from '../../../controller/pagina/novaSemente';
import { ORDEM } from '../../../controller/pagina/ordem';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Peca } from '../../../model/wumboss/Peca';
import { cartaoDaAventura } from '../../../view/wumboss/cartoes/cartaoDaAventura';
import { CATALOGO } from '../../tokens';
import { MODOS } from '../../wumboss/Modo';
import type { Extensao } from '../Extensao';
import { lerSemente } from '../../../controller/semente';

/** Deixa escolher o modo, o herói, a dificuldade e a semente. */
export const instalar: Extensao = (pagina, { raiz, cartoes, arte }) => {
  const herois = raiz
    .get<Catalogo<Peca>>(CATALOGO)
    .exemplares.filter((peca) => peca.categoria === 'heroi')
    .sort((a, b) => Number(b.tipo === 'heroi') - Number(a.tipo === 'heroi'));

  const fazer = (): void => {
    const cardapio = { modos: MODOS, herois, semente: novaSemente() };
    const cartao = cartaoDaAventura(
      arte,
      cardapio,
      (escolhidas) => {
        const opcoes = { ...escolhidas, semente: lerSemente(escolhidas.semente) };
        void pagina.trazer(opcoes).then(() => pagina.jogar(opcoes));
      },
      cartoes.voltar,
    );
    cartoes.abrir(() => cartao);
  };
  pagina.menus.oferecer(['titulo'], ORDEM.outraPartida, () => ({
    rotulo: 'Escolher caverna',
    fazer,
  }));
};
