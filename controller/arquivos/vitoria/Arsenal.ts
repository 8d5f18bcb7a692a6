import { alcancaveis } from '../../../model/grade/caminhos';
import { distancia } from '../../../model/grade/posicoes';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { Arma } from '../../../model/wumboss/Arma';
import type { Celula } from '../../../model/wumboss/Celula';
import type { Inimigo } from '../../../model/wumboss/Inimigo';
import type { Personagem } from '../../../model/wumboss/Personagem';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Terreno } from '../../../model/wumboss/Terreno';
import { salaoDoHeroi } from './salaoDoHeroi';

/** Diz que inimigos o herói da `Vistoria` consegue derrubar com o que já juntou. */
export class Arsenal {
  /** Os que estão ao alcance, mas que nada fere. */
  readonly durosDemais = new Set<Personagem>();
  private casas: ReadonlySet<Celula> = new Set();
  private salao: ReadonlySet<Celula> = new Set();
  private readonly respostas = new Map<string, boolean>();
  private haAtirador = false;

  /**
   * @param jogo - A sala em vistoria.
   * @param chegaArmado - Se o herói fere qualquer um, mesmo sem achar com quê.
   */
  constructor(
    private readonly jogo: Submundo,
    private readonly chegaArmado: boolean,
  ) {}

  /** Os inimigos que dá para ferir a partir destas casas. */
  escolherAlvos(casas: readonly Celula[]): Inimigo[] {
    const { sala } = this.jogo;
    this.casas = new Set(casas);
    this.salao = salaoDoHeroi(this.jogo, casas);
    this.respostas.clear();
    this.durosDemais.clear();
    this.usarTudo();
    // A flecha de um inimigo acerta quem estiver na frente, e sempre tira alguma vida.
    this.haAtirador ||= sala.inimigos.some((um) => 'alcance' in um && this.semParedes(um));
    return sala.inimigos.filter((inimigo) => this.derruba(inimigo));
  }

  /** As armas da mochila que têm munição. Um inimigo que cai pode deixar alguma. */
  get armas(): Arma[] {
    const { heroi, inimigosDerrotados, vigia } = this.jogo;
    const haMunicao = this.chegaArmado || inimigosDerrotados > 0;
    return heroi.mochila
      .filter((item) => item instanceof Arma)
      .filter((arma) => haMunicao || vigia.perguntar(arma, 'estaCarregada', heroi));
  }

  /** Nenhum tiro atravessa a rocha, nem pela quina. Só um inimigo que anda por ela pode vir. */
  private semParedes(inimigo: Inimigo): boolean {
    const { sala } = this.jogo;
    const muro = sala.celula({ x: 0, y: 0 }).terreno;
    return this.salao.has(sala.celula(inimigo.posicao)) || this.pisa(inimigo, muro);
  }

  private pisa(inimigo: Inimigo, terreno: Terreno): boolean {
    return this.jogo.vigia.perguntar(inimigo, 'podePisar', terreno);
  }

  private usarTudo(): void {
    const { jogo } = this;
    for (const item of jogo.heroi.mochila) {
      if (!item.verbo || jogo.impedimento(item)) continue;
      try {
        jogo.vigia.tentar(item, 'usar', () => item.usar(jogo.heroi, jogo));
      } catch (erro) {
        if (!(erro instanceof JogadaRecusada)) throw erro;
      }
    }
  }

  private derruba(inimigo: Inimigo): boolean {
    const { heroi } = this.jogo;
    if (!this.semParedes(inimigo)) return false;
    if (this.haAtirador) return true;
    const chegam = this.armas.filter((arma) => this.chega(inimigo, arma.alcance));
    if (chegam.length === 0) return false;
    const fere = chegam.some((arma) => {
      heroi.empunhar(arma);
      return this.chegaArmado || heroi.danoContra(inimigo) > 0;
    });
    if (fere || this.lembrar(inimigo.tipo, () => this.fereSemGolpe(inimigo, chegam))) return true;
    this.durosDemais.add(inimigo);
    return false;
  }

  /** Experimenta o que ignora a defesa: uma arma que envenena, um escudo, uma armadilha no chão. */
  private fereSemGolpe(inimigo: Inimigo, armas: readonly Arma[]): boolean {
    const { jogo } = this;
    const terrenos = new Map([...this.casas].map(({ terreno }) => [terreno.tipo, terreno]));
    for (const arma of armas)
      jogo.vigia.tentar(arma, 'aoAcertar', () => arma.aoAcertar(inimigo, jogo));
    for (const item of jogo.heroi.mochila) {
      jogo.vigia.tentar(item, 'aoLevarGolpe', () => item.aoLevarGolpe(inimigo, 1, jogo));
      jogo.vigia.tentar(item, 'aCadaTurno', () => item.aCadaTurno(jogo.heroi, jogo));
    }
    for (const terreno of terrenos.values()) {
      if (!inimigo.viva || inimigo.voa || !this.pisa(inimigo, terreno)) continue;
      jogo.vigia.tentar(terreno, 'aoPisar', () => terreno.aoPisar(inimigo, jogo));
      jogo.vigia.tentar(terreno, 'aCadaTurno', () => terreno.aCadaTurno(inimigo, jogo));
    }
    inimigo.sentirOTempo(jogo);
    return inimigo.vida < inimigo.vidaMaxima;
  }

  /** Diz se o inimigo está, ou pode vir andando, a esta distância de uma casa do herói. */
  private chega(inimigo: Inimigo, alcance: number): boolean {
    const { sala } = this.jogo;
    if (this.casas.has(sala.celula(inimigo.posicao))) return true;
    const pergunta = ({ x, y }: Posicao): string => `${inimigo.tipo} ${alcance} ${x} ${y}`;
    return this.lembrar(pergunta(inimigo.posicao), () => {
      const regiao = alcancaveis(sala.celulas, inimigo.posicao, (casa) =>
        this.pisa(inimigo, sala.celula(casa).terreno),
      );
      const resposta = regiao.some((casa) => this.estaNaMira(casa, alcance));
      for (const casa of regiao) this.respostas.set(pergunta(casa), resposta);
      return resposta;
    });
  }

  private estaNaMira(alvo: Posicao, alcance: number): boolean {
    const { sala } = this.jogo;
    for (const { posicao } of this.casas) {
      if (distancia(posicao, alvo) <= alcance && sala.haVistaLivre(posicao, alvo)) return true;
    }
    return false;
  }

  private lembrar(pergunta: string, responder: () => boolean): boolean {
    const resposta = this.respostas.get(pergunta) ?? responder();
    this.respostas.set(pergunta, resposta);
    return resposta;
  }
}
