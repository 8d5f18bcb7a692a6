import { vec } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Criatura } from '../../../../model/wumboss/Criatura';
import type { EventosDoSubmundo } from '../../../../model/wumboss/EventosDoSubmundo';
import { LADO } from '../../../comum/arte/Arte';
import { CORES } from '../../../comum/arte/cores';
import { PARTIDA } from '../../../tokens';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { Enquadramento } from '../cenario/Enquadramento';
import { centroDe } from '../medidas';
import { Animador } from './Animador';
import { faiscas, flechada, numero, pedrada } from '../../../comum/motor/efeitos';
import { bote, clarao, despedida } from './gestos';

/** Quantos milissegundos cada coisa leva para acertar, e a pausa entre um golpe e o seguinte. */
const TEMPO = { golpe: 45, flecha: 130, pedra: 200, pausa: 90 };

/** Encena os golpes. O turno acontece todo de uma vez, mas aqui cada um espera a sua vez. */
@injectable()
export class Combate {
  // Daqui a quantos milissegundos acerta o último golpe encenado neste turno.
  private impacto = 0;
  private feridas = 0;

  /**
   * @param partida - De onde vêm os eventos.
   * @param cena - Onde estão os atores.
   * @param animador - Quem toca as animações.
   * @param camera - Quem treme.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(Animador) private readonly animador: Animador,
    @inject(Enquadramento) private readonly camera: Enquadramento,
  ) {
    partida.observar('golpeou', (golpe) => this.golpear(golpe));
    partida.observar('feriu', ({ alvo, dano, onde }) => this.ferir(alvo, dano, onde));
    partida.observar('morreu', ({ criatura }) => this.derrubar(criatura));
    partida.observar('desabou', ({ casas }) => this.desabar(casas));
    partida.observar('mudou', () => (this.impacto = this.feridas = 0));
  }

  private golpear({ atacante, alvo, dano, de, para }: EventosDoSubmundo['golpeou']): void {
    const [origem, destino] = [centroDe(de), centroDe(para)];
    const deLonge = origem.distance(destino) > LADO;
    const inicio = this.impacto > 0 ? this.impacto + TEMPO.pausa : 0;
    this.impacto = inicio + (deLonge ? TEMPO.flecha : TEMPO.golpe);

    const ator = this.cena.elenco.get(atacante.id);
    ator?.virar(para.x - de.x);
    if (ator) this.animador.tocar(bote(ator, destino.sub(origem), deLonge ? -2 : 7), inicio);
    if (deLonge && this.partida.jogo.visao.enxerga(para)) {
      const [flecha] = this.cena.arte.quadros('flecha');
      this.animador.tocar(flechada(flecha, origem, destino, TEMPO.flecha), inicio);
    }
    this.ferir(alvo, dano, para);
  }

  private ferir(alvo: Criatura, dano: number, casa: Posicao): void {
    const ator = this.cena.elenco.get(alvo.id);
    if (!ator) return;
    const { animador, impacto } = this;
    const noHeroi = alvo === this.partida.jogo.heroi;
    const dosNossos = alvo.faccao === 'aliada';
    const cor = dano === 0 ? CORES.prata : dosNossos ? CORES.rosa : CORES.ouro;
    // Vários números sobre o herói se espalham, para nenhum esconder o outro.
    const desvio = noHeroi ? ([0, 8, -8][this.feridas++ % 3] ?? 0) : 0;
    animador.tocar(
      numero(dano > 0 ? `-${dano}` : '0', cor, centroDe(casa).add(vec(desvio, 0))),
      impacto,
    );
    animador.tocar(faiscas(centroDe(casa), cor, 11, 6), impacto);
    if (dano > 0) animador.tocar(clarao(ator, dosNossos ? CORES.vermelho : CORES.branco), impacto);
    if (noHeroi && dano > 0) this.tremer(dano > 2 ? 3 : 1.5);
  }

  private derrubar(criatura: Criatura): void {
    const ator = this.cena.elenco.get(criatura.id);
    if (!ator) return;
    const centro = centroDe(criatura.posicao);
    const grande = criatura.vidaMaxima >= 10;
    this.animador.tocar(despedida(ator, centro, this.impacto));
    this.animador.tocar(
      faiscas(centro, CORES.prata, grande ? 40 : 16, grande ? 36 : 12),
      this.impacto,
    );
    if (grande) this.tremer(4);
  }

  private desabar(casas: readonly Posicao[]): void {
    const [pedra] = this.cena.arte.quadros('pedra');
    const aVista = casas.filter((casa) => this.partida.jogo.visao.enxerga(casa));
    aVista.forEach((casa, i) => {
      const espera = this.impacto + (i % 3) * 30;
      this.animador.tocar(pedrada(pedra, centroDe(casa), TEMPO.pedra), espera);
      this.animador.tocar(faiscas(centroDe(casa), CORES.pedra, 12), espera + TEMPO.pedra);
    });
    this.impacto += TEMPO.pedra;
    this.tremer(4);
  }

  private tremer(forca: number): void {
    this.animador.tocar({ duracao: 1, mexer: () => this.camera.tremer(forca) }, this.impacto);
  }
}
