import { inject, injectable } from 'inversify';
import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Sala } from '../../../../model/wumboss/Sala';
import type { Submundo } from '../../../../model/wumboss/Submundo';
import type { Terreno } from '../../../../model/wumboss/Terreno';
import { poseDe } from '../../../comum/arte/poseDe';
import { LADO } from '../../../comum/arte/Arte';
import { PARTIDA } from '../../../tokens';
import type { PartidaObservada } from '../../PartidaObservada';
import { CenaDaSala } from '../CenaDaSala';
import { algumaEmVolta, moldeDaCasa } from './beiradas';
import { arteDo, CENOGRAFIA, type Cenario, type Cenografia } from './Cenografia';
import { pintarTerreno } from './ladrilhos';

/** Como está cada casa, em ordem de leitura; `undefined` nas que o herói não conhece. */
type Casas = readonly (string | undefined)[];

/** Uma sala pintada, e como estavam as casas dela. */
interface Pintura {
  readonly sala: Sala;
  readonly tela: CanvasRenderingContext2D;
  readonly casas: Casas;
}

/** Uma casa conhecida que não encosta em vão nenhum: ela se confunde com a rocha em volta. */
const ROCHA_FUNDA = '';
/** Quanto da cor da sombra cobre o que o herói só lembra, de `00` a `ff`. */
const VEU = '80';

/** O terreno que o herói conhece, pintado em uma imagem só. Quem o põe na cena é a `Luz`. */
@injectable()
export class Piso {
  // Uma pintura para cada quadro de animação.
  private readonly pinturas: Pintura[] = [];
  private apagada: Pintura | undefined;
  private estado: Casas | undefined;
  private escolha: { readonly sala: Sala; readonly cenario: Cenario } | undefined;

  /**
   * @param partida - De onde vem a sala.
   * @param cena - Quem empresta a arte e as telas.
   * @param cenografia - Quem escolhe a aparência de cada sala.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(CenaDaSala) private readonly cena: CenaDaSala,
    @inject(CENOGRAFIA) private readonly cenografia: Cenografia,
  ) {
    partida.observar('mudou', () => (this.estado = undefined));
  }

  /** A aparência da sala em que o herói está. */
  get cenario(): Cenario {
    const { sala } = this.partida.jogo;
    if (this.escolha?.sala !== sala) this.escolha = { sala, cenario: this.cenografia(sala) };
    return this.escolha.cenario;
  }

  /** A sala inteira, no quadro de agora. O desconhecido fica transparente. */
  get imagem(): HTMLCanvasElement {
    const quadro = this.cena.motor.sono.respiros % 2;
    const pronta = this.pinturas[quadro];
    return (pronta?.casas === this.casas ? pronta : this.retocar(quadro)).tela.canvas;
  }

  /** A mesma sala, na sombra e parada, como fica na memória. */
  get lembrado(): HTMLCanvasElement {
    const { casas } = this;
    const { sala } = this.partida.jogo;
    const antes = this.apagada;
    const igual = antes?.sala === sala && casas.every((casa, i) => casa === antes.casas[i]);
    if (igual) return antes.tela.canvas;
    const { imagem } = this;
    const tela = this.cena.motor.rascunho('lembrança', imagem.width, imagem.height);
    tela.drawImage(imagem, 0, 0);
    tela.globalCompositeOperation = 'source-atop';
    tela.fillStyle = this.cenario.sombra + VEU;
    tela.fillRect(0, 0, imagem.width, imagem.height);
    this.apagada = { sala, tela, casas };
    return tela.canvas;
  }

  /** Diz se a casa aparece na pintura. */
  mostra({ x, y }: Posicao): boolean {
    const { largura } = this.partida.jogo.sala.celulas;
    return x >= 0 && x < largura && Boolean(this.casas[y * largura + x]);
  }

  private get casas(): Casas {
    return (this.estado ??= descrever(this.partida.jogo));
  }

  /** Pinta só as casas que mudaram, e as vizinhas, porque o desenho de uma depende das outras. */
  private retocar(quadro: number): Pintura {
    const { casas } = this;
    const { jogo } = this.partida;
    const { largura, valores } = jogo.sala.celulas;
    const anterior = this.pinturas[quadro];
    const { tela, casas: antes } = anterior?.sala === jogo.sala ? anterior : this.emBranco(quadro);
    const mudou = (i: number): boolean => casas[i] !== antes[i];
    // No fim de uma fileira, a conta pega também o começo da outra: é só uma casa pintada à toa.
    const emVolta = [-largura, 0, largura].flatMap((fileira) => [
      fileira - 1,
      fileira,
      fileira + 1,
    ]);
    for (const [i, { posicao }] of valores.entries()) {
      if (emVolta.some((passo) => mudou(i + passo))) this.pintar(tela, posicao, quadro);
    }
    return (this.pinturas[quadro] = { sala: jogo.sala, tela, casas });
  }

  private pintar(tela: CanvasRenderingContext2D, casa: Posicao, quadro: number): void {
    const [x, y] = [casa.x * LADO, casa.y * LADO];
    tela.clearRect(x, y, LADO, LADO);
    if (!this.mostra(casa)) return;
    tela.globalCompositeOperation = 'source-over';
    const molde = moldeDaCasa((dx, dy) => !this.mostra({ x: casa.x + dx, y: casa.y + dy }));
    tela.drawImage(molde, x, y);
    // Neste modo, a tinta só pega onde o molde já está.
    tela.globalCompositeOperation = 'source-atop';
    pintarTerreno(tela, casa, this.partida.jogo, arteDo(this.cenario, this.cena.arte), quadro);
  }

  private emBranco(quadro: number): Pintura {
    const { sala } = this.partida.jogo;
    const { largura, altura } = sala.celulas;
    const tela = this.cena.motor.rascunho(`piso ${quadro}`, largura * LADO, altura * LADO);
    return { sala, tela, casas: [] };
  }
}

function descrever({ sala, visao }: Submundo): Casas {
  const ehVao = (casa: Posicao): boolean => {
    const terreno = visao.conhece(casa) ? sala.celula(casa).terreno : undefined;
    return terreno !== undefined && (terreno.oculto || !terreno.solido);
  };
  return sala.celulas.valores.map(({ posicao, terreno }) => {
    if (!visao.conhece(posicao)) return undefined;
    return algumaEmVolta(posicao, ehVao) ? aparencia(terreno) : ROCHA_FUNDA;
  });
}

function aparencia(terreno: Terreno): string {
  return `${terreno.tipo} ${poseDe(terreno)} ${terreno.oculto} ${terreno.solido}`;
}
