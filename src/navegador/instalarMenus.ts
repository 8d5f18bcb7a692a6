import type { Verbo } from '../../controller/Verbo';
import type { Submundo } from '../../model/wumboss/Submundo';
import { Arte } from '../../view/comum/arte/Arte';
import { cartaoDaHistoria } from '../../view/wumboss/cartoes/cartaoDaHistoria';
import { cartaoDeTitulo } from '../../view/wumboss/cartoes/cartaoDeTitulo';
import { cartaoDoFim } from '../../view/wumboss/cartoes/cartaoDoFim';
import { criar } from '../../view/comum/dom/dom';
import { prepararPagina } from '../../view/comum/dom/prepararPagina';
import type { Mesa } from '../Mesa';
import { moduloDoBotao } from './moduloDoBotao';
import { moduloDoVerbo } from './moduloDoVerbo';
import { oferecerOBasico } from './oferecerOBasico';
import type { Pagina } from './Pagina';

/** Quanto o cartão do fim espera, em milissegundos, para não cobrir o último golpe. */
const ESPERA_DO_FIM = 900;

/** Abre cada cartão na sua hora: o título, a história, a pausa e o fim. */
export function instalarMenus(pagina: Pagina): void {
  const { cartoes, menus, eventos } = pagina;
  const arte = pagina.raiz.get(Arte);
  let emJogo: Mesa<Submundo> | undefined;
  let contouAHistoria = false;
  let espera: number | undefined;

  const abrirMenu = (): void => {
    const mesa = emJogo;
    if (!mesa || cartoes.aberto) return;
    cartoes.abrir(() => {
      const acabou = mesa.partida.jogo.situacao !== 'jogando';
      const { acoes, notas } = menus.montar(acabou ? 'fim' : 'pausa', mesa);
      if (acabou) return cartaoDoFim(arte, mesa.partida, notas, acoes);
      return {
        id: 'pausa',
        titulo: 'Pausa',
        corpo: notas.map((nota) => criar('p', 'nota', nota)),
        acoes,
      };
    });
  };

  eventos.on('titulo', (mesa) => {
    // Se só mudou a caverna ao fundo, quem está no meio do menu não perde o lugar.
    if (cartoes.deCima === 'titulo') return;
    cartoes.fecharTodos();
    cartoes.abrir(() => cartaoDeTitulo(arte, menus.montar('titulo', mesa).acoes));
  });
  eventos.on('comecou', (mesa) => {
    const { partida } = mesa;
    emJogo = mesa;
    cartoes.fecharTodos();
    partida.observar('mudou', () => clearTimeout(espera));
    partida.observar('terminou', () => (espera = window.setTimeout(abrirMenu, ESPERA_DO_FIM)));
    if (partida.jogo.situacao !== 'jogando') abrirMenu();
    else if (!contouAHistoria && partida.jogo.turno === 0) {
      cartoes.abrir(() =>
        cartaoDaHistoria(arte, { ...cartoes.voltar, rotulo: 'Levantar e andar' }),
      );
    }
    contouAHistoria = true;
  });
  eventos.on('encerrou', () => clearTimeout(espera));

  const pausar: Verbo = {
    nome: 'pausar',
    sinonimos: ['menu'],
    descricao: 'abre o menu',
    executar: abrirMenu,
  };
  pagina.modulos.push(
    moduloDoVerbo(pausar),
    moduloDoBotao(
      { nome: 'Menu', comando: 'pausar', icone: 'menu', tecla: 'Esc' },
      'Escape',
      'KeyP',
    ),
    moduloDoBotao({ nome: 'Esperar', comando: 'esperar', icone: 'esperar', tecla: 'Space' }),
  );
  oferecerOBasico(pagina);
  prepararPagina(arte);
}
