import { discreta } from '../../../controller/pagina/Menus';
import { ORDEM } from '../../../controller/pagina/ordem';
import { regiao } from '../../../view/comum/dom/dom';
import { cartaoDoMapa } from '../../../view/wumboss/cartoes/cartaoDoMapa';
import type { Extensao } from '../Extensao';

/** Amplia o minimapa, que em uma tela pequena mal dá para ler: pelo menu, ou com um toque nele. */
export const instalar: Extensao = (pagina, { cartoes, arte }) => {
  const abrir = (): void => {
    const jogo = pagina.emJogo?.partida.jogo;
    if (jogo) cartoes.abrir(() => cartaoDoMapa(arte, jogo, cartoes.voltar));
  };
  regiao('caverna').onclick = abrir;
  pagina.menus.oferecer(['pausa'], ORDEM.mapa, () => discreta('Ver o mapa', abrir, 'partida'));
};
