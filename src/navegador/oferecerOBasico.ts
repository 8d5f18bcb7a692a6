import { opcoesDe } from '../../controller/wumboss/ajustes';
import type { Submundo } from '../../model/wumboss/Submundo';
import { Arte } from '../../view/comum/arte/Arte';
import type { Acao } from '../../view/comum/cartoes/Cartao';
import { cartaoDaHistoria } from '../../view/wumboss/cartoes/cartaoDaHistoria';
import { cartaoDosCreditos } from '../../view/comum/cartoes/cartaoDosCreditos';
import type { Mesa } from '../Mesa';
import { novaSemente } from './novaSemente';
import type { Pagina } from './Pagina';

/** Põe nos menus o que existe mesmo sem nenhuma extensão. */
export function oferecerOBasico(pagina: Pagina): void {
  const { cartoes, menus } = pagina;
  const arte = pagina.raiz.get(Arte);
  const recomecar = (): void => pagina.recomecar();
  const outraCaverna = ({ ajustes }: Mesa<Submundo>): void =>
    pagina.jogar({ ...opcoesDe(ajustes), sala: undefined, semente: novaSemente() });

  menus.oferecer(['titulo'], 20, (mesa) => ({
    rotulo: 'Nova partida',
    fazer: () => outraCaverna(mesa),
  }));

  menus.oferecer(['pausa'], 10, () => ({ ...cartoes.voltar, rotulo: 'Continuar' }));
  menus.oferecer(['pausa'], 20, () => ({
    rotulo: 'Recomeçar',
    fazer: () =>
      cartoes.avisar('Recomeçar?', 'A caverna será a mesma, e você volta ao primeiro turno.', {
        rotulo: 'Recomeçar',
        fazer: recomecar,
      }),
  }));
  menus.oferecer(
    ['pausa', 'fim'],
    0,
    ({ ajustes }) => !ajustes.mapa && `Semente: ${ajustes.semente}`,
  );

  // Quem perdeu costuma querer a revanche; quem venceu, uma caverna nova.
  const deNovo = { rotulo: 'Mesma caverna', fazer: recomecar };
  menus.oferecer(['fim'], 10, ({ partida }) => partida.jogo.situacao === 'derrota' && deNovo);
  menus.oferecer(['fim'], 20, (mesa) => ({
    rotulo: 'Nova caverna',
    fazer: () => outraCaverna(mesa),
  }));
  menus.oferecer(['fim'], 30, ({ partida }) => partida.jogo.situacao === 'vitoria' && deNovo);
  menus.oferecer(['pausa'], 40, () => ({ rotulo: 'Tela de título', fazer: () => pagina.sair() }));
  menus.oferecer(['fim'], 90, () => ({
    rotulo: 'Tela de título',
    discreta: true,
    fazer: () => pagina.sair(),
  }));

  menus.oferecer(['titulo', 'pausa'], 50, () => ({
    rotulo: 'Como jogar',
    discreta: true,
    fazer: () => cartoes.abrir(() => cartaoDaHistoria(arte, cartoes.voltar)),
  }));
  menus.oferecer(['titulo'], 90, () => ({
    rotulo: 'Créditos',
    discreta: true,
    fazer: () => cartoes.abrir(() => cartaoDosCreditos(cartoes.voltar)),
  }));
  menus.oferecer(['titulo', 'pausa'], 99, voltarAoSite);
}

/** O botão que leva à página inicial. Sozinho, como no projeto do tutorial, o jogo não tem uma. */
export function voltarAoSite(): Acao | undefined {
  if (!/\/jogar\/(index\.html)?$/.test(location.pathname)) return undefined;
  return {
    rotulo: 'Voltar ao site',
    discreta: true,
    fazer: () => location.assign('../index.html'),
  };
}
