import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Peca } from '../../../model/wumboss/Peca';
import { Arte } from '../../../view/comum/arte/Arte';
import { cartaoDaAventura } from '../../../view/wumboss/cartoes/cartaoDaAventura';
import { CATALOGO } from '../../tokens';
import { MODOS } from '../../wumboss/Modo';
import type { Extensao } from '../Extensao';
import { novaSemente } from '../novaSemente';

/** Deixa escolher o modo, o herói, a dificuldade e a semente. */
export const instalar: Extensao = (pagina) => {
  const { raiz, cartoes } = pagina;
  const herois = raiz
    .get<Catalogo<Peca>>(CATALOGO)
    .exemplares.filter((peca) => peca.categoria === 'heroi')
    .sort((a, b) => Number(b.tipo === 'heroi') - Number(a.tipo === 'heroi'));

  const abrir = (): void => {
    const cardapio = { modos: MODOS, herois, semente: novaSemente() };
    const cartao = cartaoDaAventura(
      raiz.get(Arte),
      cardapio,
      (opcoes) => pagina.jogar(opcoes),
      cartoes.voltar,
    );
    cartoes.abrir(() => cartao);
  };
  pagina.menus.oferecer(['titulo'], 30, () => ({ rotulo: 'Escolher aventura', fazer: abrir }));
};
