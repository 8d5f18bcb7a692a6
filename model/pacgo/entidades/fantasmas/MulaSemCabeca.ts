import { distancia } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Cronometro, SEGUNDO } from '../../Cronometro';
import { Fantasma } from '../../Fantasma';
import type { Jogador } from '../../Jogador';
import type { PacGo } from '../../PacGo';

/** Passeia sem rumo. Ninguém sabe como ela enxerga, mas enxerga. */
export class MulaSemCabeca extends Fantasma {
  static readonly ficha: Ficha = {
    id: 'fantasma-mula',
    nome: 'Mula sem Cabeça',
    artigo: 'a',
    descricao: 'Dispara a galope quando vê você no corredor.',
    emoji: '🐴',
  };

  private readonly galope = new Cronometro();
  private readonly cansaco = new Cronometro();

  /** A galope, é tão rápida quanto o jogador. */
  override get tiquesPorPasso(): number {
    return this.galopando ? 1 : super.tiquesPorPasso;
  }

  /** O galope tem um desenho só dele. */
  override get pose(): string {
    return this.galopando ? 'galopando' : super.pose;
  }

  private get galopando(): boolean {
    return this.estado === 'perigoso' && this.galope.correndo;
  }

  /** Quando o galope acaba, começa o cansaço. */
  override passarTempo(jogo: PacGo): void {
    super.passarTempo(jogo);
    this.cansaco.passar();
    if (this.galope.passar()) this.cansaco.ligar(3 * SEGUNDO);
  }

  /** Só tem alvo durante o galope, que começa quando ela vê a presa e está descansada. */
  escolherAlvo(presa: Jogador, jogo: PacGo): Posicao | undefined {
    if (!this.galopando && !this.cansaco.correndo && this.enxerga(presa.posicao, jogo)) {
      this.galope.ligar(1.5 * SEGUNDO);
      jogo.anunciar('disparou', { fantasma: this });
    }
    return this.galopando ? presa.posicao : undefined;
  }

  /** Na mesma linha ou coluna, o caminho só é mais longo que a reta se há uma parede no meio. */
  private enxerga(casa: Posicao, { labirinto }: PacGo): boolean {
    const alinhada = casa.x === this.posicao.x || casa.y === this.posicao.y;
    return alinhada && labirinto.passos(this.posicao, casa) <= distancia(this.posicao, casa);
  }
}
