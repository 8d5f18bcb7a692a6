import type { Lugar } from '../../controller/fliperama/Botao';
import { Botoeira } from '../../controller/fliperama/Botoeira';
import type { BotaoDaManete } from '../../controller/entrada/manetes/lerManete';
import { Manetes } from '../../controller/entrada/manetes/Manetes';
import type { Fliperama } from './Fliperama';

/** O que cada botão do controle vale em um jogo em tempo real, que só tem as setas, `a` e `b`. */
// prettier-ignore
const LUGARES: Partial<Record<BotaoDaManete, Lugar | 'menu'>> = {
  norte: 'norte', sul: 'sul', leste: 'leste', oeste: 'oeste',
  a: 'a', x: 'a', rb: 'a', rt: 'a',
  b: 'b', y: 'b', lb: 'b', lt: 'b',
  start: 'menu', select: 'menu',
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
    const lugar = LUGARES[botao];
    if (fase === 'subiu') botoeira.soltar(origem);
    else if (lugar === 'menu') maquina.pausar();
    else if (lugar) botoeira.apertar(botoeira.noLugar(lugar, dono), origem);
  });
}
