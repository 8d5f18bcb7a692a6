import { vec, type Vector } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Cobrinha } from '../../../model/cobrinha/Cobrinha';
import type { Fruta } from '../../../model/cobrinha/Fruta';
import type { Tamanho } from '../../../model/grade/Grade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { LADO } from '../../comum/arte/Arte';
import { CORES } from '../../comum/arte/cores';
import { CenaEmTempoReal } from '../../comum/fliperama/CenaEmTempoReal';
import { Estudio } from '../../comum/fliperama/Estudio';
import { melodia } from '../../comum/som/Nota';
import type { Pincel } from '../../comum/motor/Pincel';
import { faiscas, numero, onda } from '../../comum/motor/efeitos';
import { pintarCobra } from './pintarCobra';
import { pintarJardim } from './pintarJardim';

const SONS = {
  mordida: [
    { hertz: 300, duracao: 0.05, volume: 0.4, ruido: 5 },
    ...melodia([523, 784], 0.05, 0.5),
  ],
  banquete: melodia([659, 784, 988, 1319, 1568], 0.055, 0.5),
  batida: [{ hertz: 90, duracao: 0.25, deslize: -0.5, ruido: 4 }],
};

/** O centro de uma casa, em pixels. O muro ocupa uma casa de cada lado. */
const centroDe = ({ x, y }: Posicao): Vector => vec((x + 1.5) * LADO, (y + 1.5) * LADO);

/** O jardim, a fruta e a cobra, que desliza de uma casa para a outra entre dois tiques. */
@injectable()
export class CenaDaCobrinha extends CenaEmTempoReal<Cobrinha> {
  /** As casas da cobra agora, e antes do último tique. */
  private casas: Posicao[] = this.jogo.cobra.casas;
  private antes = this.casas;
  private turno = 0;
  /** A casa em que ela bateu. Na tela, a cabeça avança um pouco sobre ela. */
  private esbarrao: Posicao | undefined;
  /** O modelo já a engoliu, mas na tela a cabeça ainda está chegando. */
  private bocado: { fruta: Fruta; turno: number } | undefined;

  /** @param estudio - A partida, os sprites, o motor e o som. */
  constructor(@inject(Estudio) estudio: Estudio<Cobrinha>) {
    super(estudio);
    this.partida.observar('mudou', () => this.acompanhar());
    this.partida.observar('comeu', ({ fruta }) => this.festejar(fruta));
    this.partida.observar('bateu', ({ casa }) => {
      this.esbarrao = casa;
      const choque = centroDe(casa).average(centroDe(this.jogo.cobra.cabeca));
      this.animar(faiscas(choque, CORES.branco, 18, 12));
      this.tremer(4);
      this.tocar(SONS.batida);
    });
  }

  protected get mundo(): Tamanho {
    const { largura, altura } = this.jogo.regras.tabuleiro;
    return { largura: (largura + 2) * LADO, altura: (altura + 2) * LADO };
  }

  protected pintarFundo(tela: CanvasRenderingContext2D): void {
    pintarJardim(tela, this.arte, this.jogo.regras.tabuleiro, this.jogo.regras.atravessa);
  }

  protected desenhar(pincel: Pincel): void {
    const { arte, casas, antes, jogo } = this;
    const { tabuleiro } = jogo.regras;
    const engolindo = this.bocado?.turno === jogo.turno && this.fracao < 0.7;
    for (const fruta of [jogo.fruta, engolindo && this.bocado?.fruta]) {
      if (fruta) pincel.carimbar(this.quadro(arte.quadrosDe(fruta.ficha)), centroDe(fruta.posicao));
    }

    const andou = casas[0] !== antes[0];
    const destino = this.esbarrao ?? jogo.cobra.cabeca;
    const trilha = andou || this.esbarrao ? [destino, ...antes] : casas;
    const frente = this.esbarrao ? 0.8 : andou ? 1 - this.fracao : 0;
    const pose = jogo.batida ? 'tonta' : engolindo ? 'comendo' : 'normal';
    const medidas = [tabuleiro.largura * LADO, tabuleiro.altura * LADO] as const;
    const tela = this.estudio.motor.rascunho('cobra', ...medidas);
    pintarCobra(tela, arte, tabuleiro, {
      trilha,
      frente,
      fim: Math.min(trilha.length - 1, casas.length - 1 + frente),
      cabeca: this.quadro(arte.quadros('cobra', pose), 220),
    });
    pincel.colar(tela.canvas, { x: LADO, y: LADO });
  }

  private acompanhar(): void {
    if (this.turno === this.jogo.turno) return;
    this.turno = this.jogo.turno;
    this.antes = this.casas;
    this.casas = this.jogo.cobra.casas;
  }

  private festejar(fruta: Fruta): void {
    const centro = centroDe(fruta.posicao);
    const especial = fruta.pontos > 1;
    this.bocado = { fruta, turno: this.jogo.turno };
    this.animar(
      faiscas(centro, especial ? CORES.ouro : CORES.vermelho, 14),
      numero(
        `${fruta.pontos > 0 ? '+' : ''}${fruta.pontos}`,
        especial ? CORES.ouro : CORES.branco,
        centro,
      ),
    );
    if (especial) this.animar(onda(centro, 28));
    this.tocar(especial ? SONS.banquete : SONS.mordida);
  }
}
