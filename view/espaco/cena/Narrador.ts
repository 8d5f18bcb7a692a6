import { inject, injectable, preDestroy } from 'inversify';
import type { Espaco } from '../../../model/espaco/Espaco';
import { Estudio } from '../../comum/fliperama/Estudio';
import { comAtributos, criar } from '../../comum/dom/dom';
import '../espaco.css';
import { miado, SONS } from '../som/sons';
import { nomeDoPiloto } from '../texto/nomeDoPiloto';

/** De quantos em quantos tiques o ronco do motor é renovado. */
const RONCO = 6;

/** Narra o duelo: toca um som para cada evento, e anuncia as rodadas em uma faixa sobre a cena. */
@injectable()
export class Narrador {
  private readonly faixa = comAtributos(criar('p', 'narrador'), { role: 'status' });

  /** @param estudio - A partida, o som e o lugar da faixa. */
  constructor(@inject(Estudio) { partida, som, motor }: Estudio<Espaco>) {
    const { jogo } = partida;
    motor.moldura.append(this.faixa);

    partida.observar('atirou', ({ tiro }) =>
      som.tocar(tiro.jogador === 1 ? SONS.tiroGrave : SONS.tiroAgudo),
    );
    partida.observar('explodiu', () => som.tocar(SONS.estalo));
    partida.observar('miou', ({ jogador }) => som.tocar(miado(jogador.gato.voz)));
    partida.observar('mudou', () => {
      const motorLigado = jogo.fase === 'voo' && jogo.naves.some(({ acelerando }) => acelerando);
      if (motorLigado && jogo.turno % RONCO === 0) som.tocar(SONS.motor);
    });
    partida.observar('decidiu', ({ vencedor }) => {
      som.tocar(SONS.explosao);
      if (vencedor) som.tocar(miado(vencedor.gato.voz));
      this.faixa.textContent = vencedor ? `Ponto para ${nomeDoPiloto(vencedor, jogo)}!` : 'Empate!';
    });
    partida.observar('preparou', ({ rodada }) => {
      som.tocar(SONS.preparo);
      this.faixa.textContent = `Rodada ${rodada}`;
    });
    partida.observar('largou', () => {
      som.tocar(SONS.largada);
      this.faixa.textContent = '';
    });
  }

  /** A faixa some com a partida. */
  @preDestroy()
  encerrar(): void {
    this.faixa.remove();
  }
}
