import { Botoeira } from '../../controller/fliperama/Botoeira';
import { LUGARES } from '../../controller/fliperama/Manetes';
import { Manetes } from '../../controller/entrada/manetes/Manetes';
import type { Fliperama } from './Fliperama';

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
