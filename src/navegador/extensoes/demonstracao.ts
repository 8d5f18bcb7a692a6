import { escreverComando, type Comando } from '../../../model/nucleo/Comando';
import { LIMITE_DE_TURNOS } from '../../../model/wumboss/robos/Robo';
import { RoboEsperto } from '../../../model/wumboss/robos/RoboEsperto';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { regiao } from '../../../view/comum/dom/dom';
import type { Mesa } from '../../Mesa';
import type { Extensao } from '../Extensao';
import { Preferencia } from '../../../controller/armazenamento/Preferencia';

/** O tempo entre duas jogadas do robô, em milissegundos. */
const RITMO = 320;

/** No escuro haveria pouco para ver: o robô da vitrine já começa com o que ilumina a caverna. */
function acenderAsLuzes({ partida }: Mesa<Submundo>): void {
  const { fabrica, heroi, visao } = partida.jogo;
  for (const peca of fabrica.catalogo.exemplares) {
    const ilumina =
      peca.categoria === 'item' && (peca.revelaACaverna || (peca.bonus.visao ?? 0) > 0);
    if (ilumina) heroi.guardar(fabrica.criar(peca.tipo, 'item'));
  }
  visao.atualizar();
  partida.publicar('restaurou', undefined);
  partida.publicar('mudou', undefined);
}

/** Põe o robô para jogar ao fundo da tela de título. Ele dá um comando por vez, e a página respira. */
export const instalar: Extensao = (pagina) => {
  const { cartoes, eventos } = pagina;
  const semMovimento = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const ligado = new Preferencia(() => localStorage, 'wumboss:robo', !semMovimento);
  let relogio: number | undefined;

  const demonstrar = (mesa: Mesa<Submundo>): void => {
    const { jogo } = mesa.partida;
    acenderAsLuzes(mesa);
    const robo = new RoboEsperto();
    let fila: Comando[] = [];
    relogio = window.setInterval(() => {
      if (!ligado.ligada || document.hidden || cartoes.deCima !== 'titulo') return;
      const continua = jogo.situacao === 'jogando' && jogo.turno < LIMITE_DE_TURNOS;
      if (continua && fila.length === 0) fila = robo.proximosComandos(jogo);
      const comando = continua && fila.shift();
      if (comando) mesa.enviar(escreverComando(comando));
      else pagina.sair();
      regiao('palco').dataset.turnoDoRobo = String(jogo.turno);
    }, RITMO);
  };

  eventos.on('titulo', demonstrar);
  eventos.on('encerrou', () => clearInterval(relogio));
  pagina.menus.oferecer(['titulo'], 82, () => ({
    rotulo: ligado.ligada ? 'Parar o robô' : 'Soltar o robô',
    discreta: true,
    fazer: () => {
      ligado.inverter();
      cartoes.atualizar();
    },
  }));
};
