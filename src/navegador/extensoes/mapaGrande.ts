import type { Submundo } from '../../../model/wumboss/Submundo';
import { Arte } from '../../../view/comum/arte/Arte';
import { criar, regiao } from '../../../view/comum/dom/dom';
import { desenharMinimapa } from '../../../view/wumboss/paineis/minimapa';
import { descreverCaverna } from '../../../view/wumboss/texto/descreverCaverna';
import type { Mesa } from '../../Mesa';
import type { Extensao } from '../Extensao';

/** Amplia o minimapa, que em uma tela pequena mal dá para ler: pelo menu, ou com um toque nele. */
export const instalar: Extensao = ({ raiz, cartoes, menus, eventos }) => {
  const abrir = ({ partida }: Mesa<Submundo>): void =>
    cartoes.abrir(() => ({
      id: 'mapa',
      titulo: 'A caverna',
      corpo: [
        criar('div', 'minimapa grande', desenharMinimapa(partida.jogo, raiz.get(Arte))),
        criar('p', 'so-para-leitores', descreverCaverna(partida.jogo)),
      ],
      acoes: [cartoes.voltar],
    }));

  const painel = regiao('caverna');
  eventos.on('comecou', (mesa) => (painel.onclick = () => abrir(mesa)));
  eventos.on('encerrou', () => (painel.onclick = null));
  menus.oferecer(['pausa'], 51, (mesa) => ({
    rotulo: 'Ver o mapa',
    discreta: true,
    fazer: () => abrir(mesa),
  }));
};
