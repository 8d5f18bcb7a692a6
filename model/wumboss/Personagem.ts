import { caminhoMaisCurto } from '../grade/caminhos';
import { distancia } from '../grade/posicoes';
import type { Entidade } from '../nucleo/Entidade';
import { JogadaRecusada } from '../nucleo/erros/JogadaRecusada';
import type { Posicao } from '../nucleo/Posicao';
import { Criatura, type Faccao } from './Criatura';
import type { Heroi } from './entidades/herois/Heroi';
import { escolherRival, trocarDeLugar } from './regras/companhia';
import { conferirSeAcabouABriga } from './vitoria';
import type { Submundo } from './Submundo';
import { SEM_LIGACOES, type Terreno } from './Terreno';

/** Uma criatura que age por conta própria: um `Inimigo` ou um `Habitante`. */
export abstract class Personagem extends Criatura {
  /** Com 1, age todo turno; com 2, um turno sim, outro não. */
  readonly turnosPorPasso: number = 1;
  /** Se a saída fica fechada enquanto ele for hostil. */
  readonly guardaASaida: boolean = false;
  /** Se devolve na hora cada golpe que leva de perto. */
  readonly revida: boolean = false;
  /** O nome daquilo que ele finge ser, enquanto está {@link Personagem.oculto}. */
  readonly disfarce: string = 'Vulto';
  /** Nenhuma armadura segura tudo. */
  protected readonly danoMinimo = 1;
  /** Se já notou o herói. Quem é hostil só age depois disso. */
  alerta = false;
  /** Os terrenos que ele aciona, em uma aventura. */
  ligacoes: readonly Terreno[] = SEM_LIGACOES;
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

  /** Se o comando `atacar` o aceita como alvo. O normal é só quem é hostil. */
  get podeSerAtacado(): boolean {
    return this.faccao === 'hostil';
  }

  /** Se anda atrás do herói, e passa com ele pelas portas. O normal é só quem é aliado. */
  get segueOHeroi(): boolean {
    return this.faccao === 'aliada';
  }

  /** Diz se ele aceita pisar neste terreno. */
  podePisar(terreno: Terreno): boolean {
    return terreno.aceitaInimigos && (this.voa || !terreno.perigoso);
  }

  /** Diz se esta casa está desocupada, e é de um terreno em que ele pisa. */
  cabeEm(casa: Posicao, jogo: Submundo): boolean {
    const celula = jogo.sala.celulas.em(casa);
    if (!celula || celula.criatura) return false;
    return jogo.vigia.perguntar(this as Personagem, 'podePisar', celula.terreno);
  }

  /** Passa para outro lado. Quem fica hostil já fica alerta; quem deixa de ser se acalma. */
  mudarDeFaccao(faccao: Faccao, jogo: Submundo): void {
    const eraHostil = this.faccao === 'hostil';
    this.novaFaccao = faccao;
    if (faccao === 'hostil') {
      this.alerta = true;
      jogo.sala.avisarTerrenos();
    } else if (eraHostil) {
      jogo.vigia.tentar(this, 'acalmar', () => this.acalmar());
      conferirSeAcabouABriga(jogo);
    }
  }

  /** Gancho: o herói andou contra ele. Um hostil apanha, um aliado dá lugar, um neutro cumprimenta. */
  override aoEsbarrar(heroi: Heroi, jogo: Submundo): void {
    if (this.faccao === 'hostil')
      jogo.vigia.tentar(heroi, 'atacar', () => heroi.atacar(this, jogo));
    else if (this.faccao === 'aliada') trocarDeLugar(this, jogo);
    else this.cumprimentar(jogo);
  }

  /** Gancho: o herói o avistou, e ele ainda não estava alerta. */
  aoSerAvistado(jogo: Submundo): void {
    this.alerta = true;
    if (this.faccao === 'hostil') jogo.anunciar('alertou', { inimigo: this });
  }

  /** Gancho: o herói saiu da sala, ou deixou de ser seu rival. */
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
    if (!this.paralisada) this.cumprirAVez(jogo);
  }

  /** Chama o gancho que decide o que fazer. */
  protected cumprirAVez(jogo: Submundo): void {
    jogo.vigia.tentar(this, 'agir', () => this.agir(jogo));
  }

  /** Gancho: o que ele faz na sua vez. O normal é brigar com um rival ou, sem um, seguir o herói. */
  protected agir(jogo: Submundo): void {
    const rival = escolherRival(this, jogo);
    if (rival && this.estaAoLadoDe(rival)) this.golpear(rival, jogo);
    else if (rival) this.darUmPassoAte(rival.posicao, jogo);
    else if (this.segueOHeroi) this.darUmPassoAte(jogo.heroi.posicao, jogo);
  }

  /** O herói esbarrou nele, que não é de lado nenhum. */
  protected cumprimentar(_jogo: Submundo): void {
    throw new JogadaRecusada(`Não dá para passar: ${this.nomeComArtigo} está no caminho.`);
  }

  /** Diz se a outra entidade está a um passo. */
  protected estaAoLadoDe(outra: Entidade): boolean {
    return distancia(this.posicao, outra.posicao) === 1;
  }

  /** Dá um passo pelo caminho mais curto. Se os outros fecham a passagem, entra na fila. */
  protected darUmPassoAte(destino: Posicao, jogo: Submundo): void {
    const { sala } = jogo;
    const livre = (casa: Posicao): boolean => this.cabeEm(casa, jogo);
    const pisavel = (casa: Posicao): boolean =>
      jogo.vigia.perguntar(this as Personagem, 'podePisar', sala.celula(casa).terreno);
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

  /** Gancho: acaba de morrer e já saiu da sala. */
  protected aoMorrer(_jogo: Submundo): void {}

  /** Sai de cena. */
  protected morrer(_causa: Entidade, jogo: Submundo): void {
    jogo.sala.retirar(this);
    jogo.vigia.tentar(this, 'aoMorrer', () => this.aoMorrer(jogo));
    if (this.faccao === 'hostil') jogo.contarInimigoDerrotado();
  }
}
