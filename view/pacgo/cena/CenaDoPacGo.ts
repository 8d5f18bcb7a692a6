import { inject, injectable } from 'inversify';
import type { Tamanho } from '../../../model/grade/Grade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Comida } from '../../../model/pacgo/Comida';
import type { PacGo } from '../../../model/pacgo/PacGo';
import { LADO } from '../../comum/arte/Arte';
import { CORES } from '../../comum/arte/cores';
import { CenaEmTempoReal } from '../../comum/fliperama/CenaEmTempoReal';
import { Estudio } from '../../comum/fliperama/Estudio';
import { movimentoReduzido } from '../../comum/motor/movimentoReduzido';
import type { Pincel } from '../../comum/motor/Pincel';
import { faiscas, numero, onda, trofeu } from '../../comum/motor/efeitos';
import { centroDe } from '../../wumboss/cena/medidas';
import { Bonecos } from './Bonecos';
import { poderAVista, quadrosDoJogador } from './figurino';
import { pintarChao, pintarParede } from './pintarCasa';
import { BOCADOS, SONS } from '../som/sons';

/** O labirinto desenhado. Paredes e pastilhas ficam no fundo; só quem se mexe é redesenhado. */
@injectable()
export class CenaDoPacGo extends CenaEmTempoReal<PacGo> {
  private readonly bonecos = new Bonecos(this.jogo, this.arte, this.quadro.bind(this));
  private readonly guloseimas = new Set<Comida>();
  /** As casas cuja pastilha já saiu do jogo, mas ainda espera o desenho do jogador chegar. */
  private engolidas: { casa: Posicao; tique: number }[] = [];
  private piso: CanvasRenderingContext2D | undefined;
  private vermelho = false;
  private bocados = 0;

  /** @param estudio - A partida, os sprites, o motor e o som. */
  constructor(@inject(Estudio) estudio: Estudio<PacGo>) {
    super(estudio);
    const { jogo, partida } = this;
    for (const comida of jogo.comidas.values()) {
      if (!comida.obrigatoria) this.guloseimas.add(comida);
    }
    partida.observar('mudou', () => this.acompanhar());
    this.reagir();
  }

  /** O labirinto inteiro. */
  protected get mundo(): Tamanho {
    const { largura, altura } = this.jogo.labirinto;
    return { largura: largura * LADO, altura: altura * LADO };
  }

  /** Sozinho, a câmera segue o jogador. Em dupla, os dois precisam ver tudo. */
  protected override get foco(): Posicao | undefined {
    const [jogador, outro] = this.jogo.jogadores;
    return jogador && !outro ? centroDe(this.bonecos.onde(jogador, this.instante)) : undefined;
  }

  private get instante(): number {
    return this.jogo.turno + this.fracao;
  }

  /** Pinta as paredes, e o chão por onde se pode andar. */
  protected pintarFundo(tela: CanvasRenderingContext2D): void {
    const { arte, jogo } = this;
    const { labirinto, jogadores, comidas } = jogo;
    const sprite = this.vermelho ? 'parede-vermelha' : 'parede';
    this.piso = tela;
    for (const casa of labirinto.casas) {
      const aberta = (dx: number, dy: number): boolean =>
        labirinto.em({ x: casa.x + dx, y: casa.y + dy }) !== '#';
      const comida = comidas.get(labirinto.indice(casa));
      if (!aberta(0, 0)) pintarParede(tela, casa, aberta, { arte, sprite });
      else if (jogadores.some(({ inicio }) => labirinto.passos(casa, inicio) < Infinity)) {
        pintarChao(tela, casa, comida?.obrigatoria ? arte.quadrosDe(comida.ficha)[0] : undefined);
      }
    }
  }

  /** Desenha os cogumelos, os fantasmas e, por cima, os jogadores. */
  protected desenhar(pincel: Pincel): void {
    this.apagarEngolidas();
    const pulo = movimentoReduzido() ? 0 : Math.floor(this.tempo / 350) % 2;
    for (const { ficha, pose, posicao } of this.guloseimas) {
      const { x, y } = centroDe(posicao);
      pincel.carimbar(this.quadro(this.arte.quadrosDe(ficha, pose)), { x, y: y - pulo });
    }
    this.bonecos.desenhar(pincel, this.instante);
  }

  private apagarEngolidas(): void {
    const { piso, instante } = this;
    this.engolidas = this.engolidas.filter(({ casa, tique }) => {
      if (!piso || instante < tique + 0.6) return true;
      pintarChao(piso, casa);
      // Avisa o Excalibur de que a cópia do WebGL ficou velha.
      piso.canvas.setAttribute('forceUpload', 'true');
      return false;
    });
  }

  private acompanhar(): void {
    const { jogo } = this;
    this.bonecos.acompanhar();
    // Para quem pediu menos movimento, o aviso do fim fica com os fantasmas e com a barrinha.
    const vermelho = movimentoReduzido() ? jogo.poder.correndo : poderAVista(jogo);
    if (vermelho === this.vermelho) return;
    this.vermelho = vermelho;
    this.repintar();
    if (!vermelho && jogo.poder.correndo) this.tocar(SONS.pisca);
  }

  private reagir(): void {
    const { partida, jogo, arte } = this;
    partida.observar('comeu', ({ comida }) => {
      if (!this.guloseimas.delete(comida)) {
        this.engolidas.push({ casa: comida.posicao, tique: jogo.turno });
        return this.tocar(BOCADOS[this.bocados++ % BOCADOS.length] ?? []);
      }
      const centro = centroDe(comida.posicao);
      this.animar(onda(centro, 28), numero(`+${comida.pontos}`, CORES.ouro, centro));
      this.tocar(SONS.guloseima);
    });
    partida.observar('assustou', () => this.tocar(SONS.poder));
    partida.observar('acalmou', () => this.tocar(SONS.calma));
    partida.observar('devorou', ({ fantasma }) => {
      const centro = centroDe(fantasma.posicao);
      this.animar(faiscas(centro, CORES.rosa, 20, 14));
      this.animar(numero(`+${fantasma.pontos}`, CORES.branco, centro));
      this.tremer(1);
      this.tocar(SONS.mordida);
    });
    partida.observar('renasceu', ({ fantasma }) => {
      this.animar(onda(centroDe(fantasma.posicao), 12, CORES.lilas));
      this.tocar(SONS.uivo);
    });
    partida.observar('disparou', ({ fantasma }) => {
      this.animar(numero('!', CORES.laranja, centroDe(fantasma.posicao)));
      this.tocar(SONS.galope);
    });
    partida.observar('morreu', ({ jogador, onde }) => {
      const centro = centroDe(onde);
      const tombo = trofeu(quadrosDoJogador(jogador, arte, 'tonto')[0], centro);
      this.animar(faiscas(centro, CORES.vermelho, 18, 12), { ...tombo, duracao: 900 });
      this.animar(numero('-1', CORES.vermelho, centroDe({ x: onde.x + 1, y: onde.y })));
      if (jogador.presente) this.animar(onda(centroDe(jogador.inicio), 20, CORES.azul));
      this.tremer(3);
      this.tocar(SONS.tombo);
    });
  }
}
