import type { Lugar } from '../../controller/fliperama/Botao';
import { Botoeira } from '../../controller/fliperama/Botoeira';
import type { BotaoDaManete } from '../../controller/manetes/lerManete';
import { Manetes } from '../../controller/manetes/Manetes';
import type { Fliperama } from './Fliperama';

/** Estes jogos têm só dois botões além do direcional, e os outros repetem um deles. */
const LUGARES: Partial<Record<BotaoDaManete, Lugar>> = {
  x: 'a',
  rb: 'a',
  rt: 'a',
  y: 'b',
  lb: 'b',
  lt: 'b',
};

/** Faz os controles de videogame mandarem na partida. */
export function ligarManetes(fliperama: Fliperama): void {
  addEventListener('gamepaddisconnected', () => fliperama.maquina?.pausar());
  fliperama.pagina.raiz.get(Manetes).ouvir(({ jogador, botao, fase }) => {
    const { maquina } = fliperama;
    // Ao fundo do título há uma mesa, mas sem botoeira. E quem repete os botões é ela.
    if (!maquina?.mesa || document.body.dataset.tela !== 'fliperama' || fase === 'repetiu') return;
    const botoeira = maquina.mesa.obter(Botoeira);
    const origem = `manete ${jogador} ${botao}`;
    // Em um jogo de uma pessoa só, qualquer controle serve.
    const dono = botoeira.botoes.some((um) => um.jogador === jogador) ? jogador : 1;
    if (fase === 'subiu') botoeira.soltar(origem);
    else if (botao === 'start' || botao === 'select') maquina.pausar();
    else botoeira.apertar(botoeira.noLugar(LUGARES[botao] ?? botao, dono), origem);
  });
}
