import { escreverComando, type Comando } from '../../../model/nucleo/Comando';
import { LIMITE_DE_TURNOS, type Robo } from '../../../model/wumboss/robos/Robo';
import * as esperto from '../../../model/wumboss/robos/RoboEsperto';
import { Adiado } from '../../Adiado';
import type { Preferencia } from '../../armazenamento/Preferencia';
import { discreta } from '../../pagina/Menus';
import { ORDEM } from '../../pagina/ordem';
import type { MesaDoSubmundo, PaginaDoSubmundo } from './PaginaDoSubmundo';

/** O tempo entre duas jogadas do robô, em milissegundos. */
const RITMO = 320;
const ESPERTO = new Adiado(esperto);

/**
 * Põe o robô para jogar ao fundo da tela de título. Ele dá um comando por vez, e a página respira.
 *
 * @param pagina - Onde ele joga.
 * @param solto - Se quem olha quer vê-lo jogar.
 * @param aoJogar - Recebe o turno, depois de cada jogada.
 */
export function demonstrar<M extends MesaDoSubmundo>(
  pagina: PaginaDoSubmundo<M>,
  solto: Preferencia,
  aoJogar: (turno: number) => void,
): void {
  const { cartoes, aba } = pagina;
  let relogio: ReturnType<typeof setInterval> | undefined;

  pagina.observar('titulo', (mesa) => {
    const { jogo } = mesa.partida;
    let robo: Robo | undefined;
    ESPERTO.usar(({ RoboEsperto }) => (robo = new RoboEsperto()));
    let fila: Comando[] = [];
    relogio = setInterval(() => {
      if (!robo || !solto.ligada || aba.oculta || cartoes.deCima !== 'titulo') return;
      const continua = jogo.situacao === 'jogando' && jogo.turno < LIMITE_DE_TURNOS;
      if (continua && fila.length === 0) fila = robo.proximosComandos(jogo);
      const comando = continua && fila.shift();
      if (comando) mesa.enviar(escreverComando(comando));
      else pagina.enfeitar();
      aoJogar(jogo.turno);
    }, RITMO);
  });
  pagina.observar('encerrou', () => clearInterval(relogio));
  pagina.menus.oferecer(['titulo'], ORDEM.robo, () =>
    discreta(
      solto.ligada ? 'Parar o robô' : 'Soltar o robô',
      () => {
        solto.inverter();
        cartoes.atualizar();
      },
      'opcoes',
    ),
  );
}
