import { distancia, mesmaPosicao, vizinhas } from '../../../grade/posicoes';
import { JogadaRecusada } from '../../../nucleo/erros/JogadaRecusada';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';

/**
 * Um jeito de a Cuca lutar: é o padrão State. Ela não tem nenhum `if` sobre a fase em que está. Só
 * pergunta ao estado da vez, e cada um diz qual vem depois.
 */
interface Estado {
  /** O desenho dela. */
  readonly pose: string;
  /** Se os golpes não a alcançam. */
  readonly noAlto: boolean;
  /** Joga a vez dela, e devolve o estado do próximo turno. */
  agir(cuca: CucaInsone, jogo: Submundo): Estado;
  /** O estado em que ela fica quando o redemoinho a apanha. */
  aoSerPuxada(jogo: Submundo): Estado;
}

/** Primeira fase: chega perto, varre tudo em volta com o rabo, e para um turno para respirar. */
class NoChao implements Estado {
  readonly noAlto = false;
  pose = 'normal';
  private cansada = false;

  agir(cuca: CucaInsone, jogo: Submundo): Estado {
    this.pose = 'normal';
    if (cuca.vida <= cuca.vidaAoDecolar) {
      jogo.narrar('"Chega!" A Cuca monta no pilão e decola. Lá em cima, só o vento a alcança.');
      return cuca.decolar(jogo);
    }
    if (this.cansada) this.cansada = false;
    else if (distancia(cuca.posicao, jogo.heroi.posicao) > 1) cuca.perseguir(jogo);
    else this.armarRabanada(cuca, jogo);
    return this;
  }

  aoSerPuxada(): Estado {
    return this;
  }

  private armarRabanada(cuca: CucaInsone, jogo: Submundo): void {
    const { x, y } = cuca.posicao;
    const emVolta = (casa: Posicao): boolean => Math.hypot(casa.x - x, casa.y - y) < 2;
    cuca.ameacar(emVolta, 'A Cuca prepara uma rabanada, e não é a de Natal. Afaste-se!', jogo);
    this.pose = 'rabanada';
    this.cansada = true;
  }
}

/** Segunda fase: lá do alto, derruba o teto em listras, uma vez deitadas e outra em pé. */
class NoAr implements Estado {
  readonly noAlto = true;
  readonly pose = 'voando';
  private eixo: 'x' | 'y' = 'y';

  agir(cuca: CucaInsone, jogo: Submundo): Estado {
    const { eixo } = this;
    const listrada = (casa: Posicao): boolean => (casa[eixo] - jogo.heroi.posicao[eixo]) % 2 === 0;
    cuca.ameacar(listrada, 'A Cuca soca o teto com a mão do pilão. Saia das listras!', jogo);
    this.eixo = eixo === 'y' ? 'x' : 'y';
    return this;
  }

  aoSerPuxada(jogo: Submundo): Estado {
    jogo.narrar('A Cuca roda, roda e se estatela no chão. É agora!');
    return new Tonta();
  }
}

/** O respiro da segunda fase: derrubada, ela apanha por alguns turnos, e torna a subir. */
class Tonta implements Estado {
  readonly noAlto = false;
  readonly pose = 'tonta';
  private turnos = 3;

  agir(cuca: CucaInsone, jogo: Submundo): Estado {
    if (this.turnos-- > 0) return this;
    jogo.narrar('A Cuca ajeita a cabeleira e volta para o pilão.');
    return cuca.decolar(jogo);
  }

  aoSerPuxada(): Estado {
    return this;
  }
}

/** Uma chefe de duas fases. Aqui fica o que ela sabe fazer; quando fazer é com o `Estado`. */
export class CucaInsone extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'cuca-insone',
    nome: 'Cuca Insone',
    artigo: 'a',
    descricao: 'Sempre avisa onde vai bater. Se ela voar, puxe-a com o Redemoinho de Bolso.',
    emoji: '🐊',
  };

  readonly vidaMaxima = 40;
  readonly ataque = 4;
  readonly defesa = 0;
  override readonly guardaASaida = true;
  /** Com esta vida ou menos, começa a segunda fase. */
  readonly vidaAoDecolar = 24;
  private estado: Estado = new NoChao();
  private marcadas: readonly Posicao[] = [];

  override get pose(): string {
    return this.estado.pose;
  }

  override get podeSerAtacado(): boolean {
    return !this.estado.noAlto;
  }

  override get casasAmeacadas(): readonly Posicao[] {
    return this.marcadas;
  }

  override acalmar(): void {
    super.acalmar();
    this.marcadas = [];
  }

  override aoEsbarrar(heroi: Heroi, jogo: Submundo): void {
    if (this.podeSerAtacado) return super.aoEsbarrar(heroi, jogo);
    throw new JogadaRecusada('Ela voa alto demais. Puxe-a com o Redemoinho de Bolso!');
  }

  /** O redemoinho a traz para esta casa. O ataque que ela já tinha anunciado cai do mesmo jeito. */
  aoSerPuxado(casa: Posicao, jogo: Submundo): void {
    if (this.cabeEm(casa, jogo)) this.andar(casa, jogo);
    this.estado = this.estado.aoSerPuxada(jogo);
  }

  /** Dá um passo na direção do herói. */
  perseguir(jogo: Submundo): void {
    this.darUmPassoAte(jogo.heroi.posicao, jogo);
  }

  /** Voa para uma casa que o herói vê, mas fora da linha dele: é preciso andar para mirar. */
  decolar(jogo: Submundo): Estado {
    const { x, y } = jogo.heroi.posicao;
    const pouso = jogo.sala.celulas.valores
      .map(({ posicao }) => posicao)
      .filter((casa) => Math.abs(casa.x - x) > 1 && Math.abs(casa.y - y) > 1)
      .find((casa) => this.cabeEm(casa, jogo) && jogo.visao.enxerga(casa));
    if (pouso) this.andar(pouso, jogo);
    return new NoAr();
  }

  /** Marca as casas que o próximo turno vai atingir. Sempre sobra uma fuga a um passo do herói. */
  ameacar(atinge: (casa: Posicao) => boolean, aviso: string, jogo: Submundo): void {
    const { sala, heroi } = jogo;
    const passos = vizinhas(heroi.posicao).filter((casa) => this.cabeEm(casa, jogo));
    // Encurralado, ele ainda pode trocar de lugar com um aliado.
    const trocas = vizinhas(heroi.posicao).filter(
      (casa) => sala.celulas.em(casa)?.criatura?.faccao === 'aliada',
    );
    const fuga = passos.find((casa) => !atinge(casa)) ?? passos[0] ?? trocas[0];
    if (!fuga) return;
    this.marcadas = sala.celulas.valores
      .filter(({ terreno, criatura }) => this.podePisar(terreno) && criatura !== this)
      .map(({ posicao }) => posicao)
      .filter((casa) => atinge(casa) && !mesmaPosicao(casa, fuga));
    jogo.anunciar('ameacou', { inimigo: this, aviso });
  }

  protected override agir(jogo: Submundo): void {
    if (this.marcadas.length > 0) this.cumprirAmeaca(jogo);
    else this.estado = this.estado.agir(this, jogo);
  }

  /** Um inimigo não conversa. Quem fica no lugar dela, com as mesmas ligações, é uma habitante. */
  protected override aoMorrer(jogo: Submundo): void {
    const exausta = jogo.fabrica.criar('cuca-com-sono', 'habitante');
    exausta.ligacoes = this.ligacoes;
    jogo.fazerSurgir(exausta, this.posicao);
    jogo.narrar('Caiu sentada, de puro cansaço. Parece que ela quer conversar.');
  }

  private cumprirAmeaca(jogo: Submundo): void {
    jogo.anunciar('desabou', { casas: this.marcadas });
    for (const casa of this.marcadas) {
      const { criatura } = jogo.sala.celula(casa);
      if (!criatura || !this.ehRivalDe(criatura)) continue;
      criatura.receberDano(this.danoContra(criatura), this, jogo);
    }
    this.marcadas = [];
  }
}
