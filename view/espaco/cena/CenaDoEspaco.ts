import { vec, type Vector } from 'excalibur';
import { inject, injectable } from 'inversify';
import type { Corpo } from '../../../model/espaco/Corpo';
import type { Espaco } from '../../../model/espaco/Espaco';
import type { Nave } from '../../../model/espaco/Nave';
import type { Tamanho } from '../../../model/grade/Grade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { letreiro } from '../../comum/arte/letreiro';
import { CenaEmTempoReal } from '../../comum/fliperama/CenaEmTempoReal';
import { Estudio } from '../../comum/fliperama/Estudio';
import { movimentoReduzido } from '../../comum/motor/movimentoReduzido';
import type { Pincel } from '../../comum/motor/Pincel';
import { faiscas, onda } from '../../comum/motor/efeitos';
import { Arquibancada } from './Arquibancada';
import { ceu, estrela } from './arte/ceu';
import { explosao } from './arte/explosao';
import { bolha, bolinha, chama, foguete } from './arte/foguete';
import { novelo } from './arte/novelo';
import { acaso } from './arte/pontilhar';
import { retrato, rostinho } from './arte/rostos';
import { fardaDe, TINTAS } from './arte/tintas';
import { Luneta } from './Luneta';
import { Rastros } from './Rastros';

/** Em uma nave de raio menor que este, em pixels, o gato não cabe na escotilha. */
const RAIO_COM_GATO = 9;

/** O duelo desenhado: o céu, o novelo, as naves, os tiros e as explosões. */
@injectable()
export class CenaDoEspaco extends CenaEmTempoReal<Espaco> {
  private readonly luneta = new Luneta(this.jogo.mundo);
  private readonly rastros = new Rastros(this.partida, this.luneta);
  private readonly arquibancada = new Arquibancada(this.jogo, this.arte, this.luneta.tamanho);

  /** @param estudio - A partida, os sprites e o motor. */
  constructor(@inject(Estudio) estudio: Estudio<Espaco>) {
    super(estudio);
    const { partida, jogo, luneta } = this;
    const onde = ({ posicao }: Corpo): Vector => {
      const { x, y } = luneta.ponto(posicao);
      return vec(x, y);
    };
    partida.observar('atirou', ({ tiro }) => this.animar(faiscas(onde(tiro), TINTAS.creme, 5, 5)));
    partida.observar('explodiu', ({ corpo }) => {
      const centro = onde(corpo);
      const nave = jogo.naves.find((uma) => uma === corpo);
      if (!nave) return this.animar(faiscas(centro, TINTAS.rosa, 12));
      const [, cor] = fardaDe(nave.jogador.numero);
      this.animar(
        explosao(centro),
        onda(centro, 50),
        faiscas(centro, cor, 70, 18),
        faiscas(centro, TINTAS.prata, 55, 14),
      );
      this.tremer(4);
    });
    partida.observar('miou', ({ jogador }) => {
      const nave = jogo.naves[jogador.numero - 1];
      if (nave) this.animar(onda(onde(nave), 18, TINTAS.rosa));
    });
    partida.observar('preparou', () => {
      for (const nave of jogo.naves) this.animar(onda(onde(nave), 24, TINTAS.azul));
    });
  }

  /** O espaço inteiro, sem a arquibancada, que só aparece se sobrar lugar. */
  protected get mundo(): Tamanho {
    return this.luneta.tamanho;
  }

  /** Pinta o céu e o planeta. */
  protected pintarFundo(tela: CanvasRenderingContext2D): void {
    const { largura, altura } = this.mundo;
    const { planeta } = this.jogo;
    const raio = this.luneta.medida(planeta.raio, 2);
    const centro = this.luneta.ponto(planeta.posicao);
    tela.drawImage(
      ceu(this.mundo, { x: centro.x - largura / 2, y: centro.y - altura / 2 }, raio),
      0,
      0,
    );
    for (const { x, y } of this.luneta.aparicoes(centro, raio)) {
      tela.drawImage(novelo(raio), Math.round(x) - raio - 1, Math.round(y) - raio - 1);
    }
  }

  /** Desenha o que voa. */
  protected desenhar(pincel: Pincel): void {
    const { jogo, luneta } = this;
    const tempo = movimentoReduzido() ? 0 : this.tempo;
    this.desenharEstrelas(pincel, tempo);
    this.rastros.desenhar(pincel);
    for (const corpo of jogo.outrosCorpos)
      if (corpo !== jogo.planeta) this.desenharCorpo(pincel, corpo);
    for (const nave of jogo.naves) {
      const raio = luneta.medida(nave.raio, 5);
      for (const ponto of luneta.aparicoes(this.lugarDe(nave), 3 * raio)) {
        if (jogo.corpos.includes(nave)) this.desenharNave(pincel, nave, ponto, raio, tempo);
        else this.desenharNaufrago(pincel, nave, ponto, tempo);
      }
    }
    const { width, height } = this.estudio.motor.engine.screen.resolution;
    this.arquibancada.desenhar(pincel, { largura: width, altura: height }, tempo);
  }

  /** Onde o corpo está entre um tique e outro. O lugar anterior é a posição menos a velocidade. */
  private lugarDe({ posicao, velocidade }: Corpo, atraso = 0): Posicao {
    const voando = this.jogo.fase === 'voo' && this.jogo.turno > 0;
    const recuo = atraso + (voando ? 1 - this.fracao : 0);
    return this.luneta.ponto({
      x: posicao.x - recuo * velocidade.x,
      y: posicao.y - recuo * velocidade.y,
    });
  }

  private desenharEstrelas(pincel: Pincel, tempo: number): void {
    const { largura, altura } = this.mundo;
    const { posicao, raio } = this.jogo.planeta;
    const planeta = this.luneta.ponto(posicao);
    for (let i = 1; i <= 16; i++) {
      const [x, y] = [acaso(i, 5) * largura, acaso(i, 8) * altura];
      if (Math.hypot(x - planeta.x, y - planeta.y) < this.luneta.medida(raio) + 8) continue;
      pincel.carimbar(estrela(Math.round(1.6 + 1.3 * Math.sin(tempo / 700 + 2 * i))), { x, y });
    }
  }

  private desenharCorpo(pincel: Pincel, corpo: Corpo): void {
    const raio = this.luneta.medida(corpo.raio, 2);
    const dono = 'jogador' in corpo ? Number(corpo.jogador) : undefined;
    // O que não é tiro foi inventado por alguém, e usa o sprite do seu id.
    const imagem = dono ? bolinha(dono, raio) : retrato(this.arte, corpo, 2 * raio);
    for (let atraso = 1; dono && atraso <= 3; atraso++) {
      pincel.carimbar(bolinha(dono, 1), this.lugarDe(corpo, atraso), { opacidade: 0.7 / atraso });
    }
    for (const ponto of this.luneta.aparicoes(this.lugarDe(corpo), raio))
      pincel.carimbar(imagem, ponto);
  }

  private desenharNave(
    pincel: Pincel,
    nave: Nave,
    ponto: Posicao,
    raio: number,
    tempo: number,
  ): void {
    const { numero, gato } = nave.jogador;
    if (nave.acelerando && this.jogo.fase === 'voo') {
      pincel.carimbar(chama(nave.frente, raio, Math.floor(tempo / 60) % 3), ponto);
    }
    pincel.carimbar(foguete(numero, nave.frente, raio), ponto);
    if (raio >= RAIO_COM_GATO) pincel.carimbar(rostinho(this.arte, gato), ponto);
    const etiqueta = letreiro(String(numero), TINTAS.branco, fardaDe(numero)[0]);
    pincel.carimbar(etiqueta, { x: ponto.x, y: ponto.y - Math.round(1.6 * raio) - 6 });
  }

  private desenharNaufrago(pincel: Pincel, nave: Nave, { x, y }: Posicao, tempo: number): void {
    const ponto = { x, y: y + 2 * Math.sin(tempo / 250) };
    pincel.carimbar(retrato(this.arte, nave.jogador.gato, 16, 'normal', 1), ponto);
    pincel.carimbar(bolha(), ponto);
  }
}
