import { caminhoMaisCurto } from '../grade/caminhos';
import { distancia } from '../grade/posicoes';
import type { Entidade } from '../nucleo/Entidade';
import type { Posicao } from '../nucleo/Posicao';
import { Criatura } from './Criatura';
import type { Submundo } from './Submundo';
import type { Terreno } from './Terreno';

/**
 * Uma criatura que quer o fim do herói. Para um inimigo novo, dê a ele uma ficha, vida, ataque e
 * defesa; para um jeito novo de lutar, sobrescreva {@link Inimigo.agir}.
 */
export abstract class Inimigo extends Criatura {
  /** Distingue os inimigos das outras peças do jogo. */
  readonly categoria = 'inimigo';
  /** Com 1, age todo turno; com 2, um turno sim, outro não. */
  readonly turnosPorPasso: number = 1;
  /** Se a saída fica fechada enquanto ele viver. */
  readonly guardaASaida: boolean = false;
  /** Se devolve na hora cada golpe que leva de perto. */
  readonly revida: boolean = false;
  /** O nome daquilo que ele finge ser, enquanto está {@link Inimigo.oculto}. */
  readonly disfarce: string = 'Vulto';
  /** Nenhuma armadura segura tudo. */
  protected readonly danoMinimo = 1;
  /** Se já notou o herói. Só quem está alerta age. */
  alerta = false;
  private descanso = 0;

  /** Se vai agir logo depois da próxima jogada do herói. */
  get ageNoProximoTurno(): boolean {
    // Um efeito que está no último turno acaba antes da vez dele.
    const parado = this.efeitos.some((efeito) => efeito.paralisa && efeito.turnosRestantes > 1);
    return this.alerta && this.descanso === 0 && !parado;
  }

  /** Se ainda passa por algo inofensivo aos olhos do herói. */
  get oculto(): boolean {
    return false;
  }

  /** As casas que um ataque já anunciado vai atingir no próximo turno. */
  get casasAmeacadas(): readonly Posicao[] {
    return [];
  }

  /** Diz se ele aceita pisar neste terreno. */
  podePisar(terreno: Terreno): boolean {
    return terreno.aceitaInimigos && (this.voa || !terreno.perigoso);
  }

  /** Gancho: o herói o avistou, e ele ainda não estava alerta. */
  aoSerAvistado(jogo: Submundo): void {
    this.alerta = true;
    jogo.anunciar('alertou', { inimigo: this });
  }

  /** Gancho: o herói saiu da sala. */
  acalmar(): void {
    this.alerta = false;
  }

  /** É a vez dele: age, ou descansa se for lento. */
  jogarTurno(jogo: Submundo): void {
    if (this.descanso > 0) {
      this.descanso--;
      return;
    }
    this.descanso = this.turnosPorPasso - 1;
    if (!this.paralisada) jogo.vigia.tentar(this, 'agir', () => this.agir(jogo));
  }

  /** Gancho: o que ele faz na sua vez. O normal é atacar de perto e perseguir de longe. */
  protected agir(jogo: Submundo): void {
    if (this.estaAoLadoDe(jogo.heroi)) this.golpear(jogo.heroi, jogo);
    else this.darUmPassoAte(jogo.heroi.posicao, jogo);
  }

  /** Diz se a outra entidade está a um passo. */
  protected estaAoLadoDe(outra: Entidade): boolean {
    return distancia(this.posicao, outra.posicao) === 1;
  }

  /** Dá um passo pelo caminho mais curto. Se os outros fecham a passagem, entra na fila. */
  protected darUmPassoAte(destino: Posicao, jogo: Submundo): void {
    const { sala } = jogo;
    const pisavel = (casa: Posicao): boolean =>
      jogo.vigia.perguntar(this as Inimigo, 'podePisar', sala.celula(casa).terreno);
    const livre = (casa: Posicao): boolean => pisavel(casa) && !sala.celula(casa).criatura;
    const caminho =
      caminhoMaisCurto(sala.celulas, this.posicao, destino, livre) ??
      caminhoMaisCurto(sala.celulas, this.posicao, destino, pisavel);
    const passo = caminho?.[0];
    if (passo && livre(passo)) this.andar(passo, jogo);
  }

  /** Revida, se for dos que revidam. */
  protected override aoLevarGolpe(atacante: Criatura, jogo: Submundo): void {
    if (this.paralisada) return;
    if (this.revida && this.estaAoLadoDe(atacante)) this.golpear(atacante, jogo);
  }

  /** Gancho: acaba de morrer e já saiu da sala. O normal é deixar cair de 0 a 2 flechas. */
  protected aoMorrer(jogo: Submundo): void {
    const quantidade = jogo.sorteio.inteiro(0, 2);
    if (quantidade === 0) return;
    const flechas = jogo.fabrica.criar('flecha', 'item');
    flechas.quantidade = quantidade;
    jogo.fazerSurgir(flechas, this.posicao);
  }

  /** Sai de cena. */
  protected morrer(_causa: Entidade, jogo: Submundo): void {
    jogo.sala.retirar(this);
    jogo.vigia.tentar(this, 'aoMorrer', () => this.aoMorrer(jogo));
    jogo.contarInimigoDerrotado();
  }
}
