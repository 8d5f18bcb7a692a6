import { inject, injectable } from 'inversify';
import { Arte } from '../../comum/arte/Arte';
import { PARTIDA } from '../../tokens';
import { criar, preencher, regiao } from '../../comum/dom/dom';
import type { PartidaObservada } from '../PartidaObservada';
import { desenharMinimapa } from './minimapa';
import { desenharSala, lugarDoHeroi, resumirSala } from './salaNoMapa';

/** Mostra onde o herói está e o que ele deve fazer. */
@injectable()
export class PainelDaCaverna {
  private readonly painel = regiao('caverna');
  private desenhado = '';
  private salaDesenhada = '';

  /**
   * @param partida - O que observar.
   * @param arte - De onde vêm as figuras.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(Arte) private readonly arte: Arte,
  ) {
    partida.observar('restaurou', () => (this.desenhado = ''));
    partida.observar('mudou', () => this.desenhar());
  }

  private desenhar(): void {
    const { jogo } = this.partida;
    const { sala, heroi, visao, caverna } = jogo;
    // Na maioria dos turnos nada disto muda, e o minimapa não precisa ser refeito.
    const portas = sala.passagens.filter(({ posicao }) => visao.conhece(posicao));
    const estado = [sala.numero, portas.length, heroi.temMapa, jogo.bussola.objetivo].join();
    const daSala = resumirSala(sala, jogo);
    const salaMudou = daSala !== this.salaDesenhada;
    this.salaDesenhada = daSala;
    if (estado === this.desenhado) {
      if (salaMudou)
        this.painel.querySelector('.sala.atual')?.replaceWith(desenharSala(sala, jogo, this.arte));
      this.painel.querySelector('.aqui')?.setAttribute('transform', lugarDoHeroi(jogo));
      return;
    }
    this.desenhado = estado;

    preencher(
      this.painel,
      criar('p', 'rotulo', `Sala ${sala.numero} de ${caverna.salas.length}`),
      criar('h2', '', sala.nome),
      criar('div', 'minimapa', desenharMinimapa(jogo, this.arte)),
      criar('p', 'objetivo', criar('b', 'rotulo', 'Objetivo '), jogo.bussola.objetivo),
    );
  }
}
