import type { Catalogo } from '../../nucleo/Catalogo';
import { escreverComando } from '../../nucleo/Comando';
import type { Lance } from '../../nucleo/Partida';
import { lerEstaticos, porEstaticos, type Estaticos } from '../memoria/estaticos';
import { Marca } from '../memoria/Marca';
import { Memoria } from '../memoria/Memoria';
import type { Peca } from '../Peca';
import { examinar } from '../regras/exame';
import type { Submundo } from '../Submundo';
import { conferirRetrato } from './conferirRetrato';
import { restaurar } from './restaurar';
import { estaComo } from './Retratista';
import type { Retrato } from './Retrato';

/** Aumente este número sempre que os mesmos comandos passarem a dar outro jogo. */
export const VERSAO_DAS_REGRAS = 1;

/** De quantos lances, no fim de um jogo salvo, fica uma marca ao abri-lo. */
const MARCAS_AO_RETOMAR = 50;

/** Um ponto do meio da partida, de onde ela recomeça quando a semente já não dá o mesmo jogo. */
export interface Base extends Retrato {
  /** Quantos lances vieram antes. */
  readonly lances: number;
}

/** O que é preciso saber, além das opções e dos lances, para jogar uma partida de novo. */
export interface Comeco {
  /** A versão das regras com que ela começou. */
  readonly regras: number;
  /** Os campos `static` que não tinham o valor original, se havia algum. */
  readonly estaticos?: Estaticos;
  /** De onde partir, se não for da semente. */
  readonly base?: Base;
  /** O que distingue esta partida de outra na mesma caverna. As cópias de um jogo salvo têm o mesmo. */
  readonly id?: string;
}

/** Dá um destino ao que o jogo anunciou enquanto um lance era repetido. */
export type Ouvinte = (jogo: Submundo) => unknown;

const calar: Ouvinte = (jogo) => jogo.recolherAnuncios();

/**
 * De onde veio uma partida. As regras são determinísticas: partindo daqui, os mesmos lances criam
 * de novo os mesmos objetos, sejam de que classe forem, até com os campos que ninguém enxerga.
 */
export class Origem {
  /** O que vai para o jogo salvo. */
  comeco: Comeco = { regras: VERSAO_DAS_REGRAS };
  /** Em uma partida retomada, como o jogo estava antes de cada um dos últimos lances. */
  readonly marcas = new Map<number, Marca>();
  private classes = Memoria.de([]);
  private enviar: ((texto: string) => void) | undefined;

  /**
   * Crie-a antes da caverna, porque um construtor já pode mexer em um campo `static`.
   *
   * @param catalogo - As classes da partida.
   * @param recomecar - Leva o jogo ao turno 0, construindo a caverna outra vez.
   * @param ditar - Dá um controle mudo para o jogo, por onde repetir os lances avulsos.
   */
  constructor(
    private readonly catalogo: Catalogo<Peca>,
    private readonly recomecar: (jogo: Submundo) => void,
    private readonly ditar: (jogo: Submundo) => (texto: string) => void,
  ) {
    this.partirDaqui(VERSAO_DAS_REGRAS);
  }

  /** Dá este id à partida, se ela ainda não tem um, e devolve o que ficou valendo. */
  identificar(sugestao: string): string {
    const { id = sugestao } = this.comeco;
    this.comeco = { ...this.comeco, id };
    return id;
  }

  /** Joga os lances desde o começo, e diz se todos foram aceitos. Se não, o jogo fica pela metade. */
  refazer(jogo: Submundo, lances: readonly Lance[], ouvir = calar): boolean {
    const { base } = this.comeco;
    if (base && lances.length < base.lances) return false;
    return deuCerto(() => {
      this.classes.devolver();
      this.enviar = undefined;
      if (base) partirDoRetrato(jogo, base);
      else this.recomecar(jogo);
      return this.repetir(jogo, lances.slice(base?.lances), ouvir);
    });
  }

  /** Joga os lances sem que a partida fique sabendo, e diz se cada um foi aceito no seu turno. */
  repetir(jogo: Submundo, lances: readonly Lance[], ouvir = calar): boolean {
    ouvir(jogo);
    return deuCerto(() =>
      lances.every(({ turno, comando, avulso }) => {
        if (jogo.turno !== turno) return false;
        if (avulso) (this.enviar ??= this.ditar(jogo))(escreverComando(comando));
        const aceito = avulso || jogo.executar(comando);
        ouvir(jogo);
        return aceito;
      }),
    );
  }

  /**
   * Põe o jogo no ponto em que foi salvo, jogando os lances de novo. Se hoje eles dão outro jogo,
   * vale o retrato, e a resposta é a lista dos campos que ele não pôde trazer.
   */
  retomar(
    jogo: Submundo,
    salvo: Comeco & Retrato,
    lances: readonly Lance[],
    ouvir = calar,
  ): readonly string[] | undefined {
    const { regras, estaticos = {}, base, geral, salas, id } = salvo;
    if (id) this.identificar(id);
    const antes = this.classes;
    antes.devolver();
    porEstaticos(this.catalogo, estaticos);
    this.partirDaqui(regras, base);
    const baseServe = !base || deuCerto(() => Boolean(conferirRetrato(base, this.catalogo)));
    if (baseServe && this.refazerMarcando(jogo, lances, ouvir) && estaComo(jogo, salvo))
      return undefined;

    this.marcas.clear();
    antes.devolver();
    this.partirDaqui(regras, { lances: lances.length, geral, salas });
    return partirDoRetrato(jogo, salvo);
  }

  private refazerMarcando(jogo: Submundo, lances: readonly Lance[], ouvir: Ouvinte): boolean {
    const corte = Math.max(this.comeco.base?.lances ?? 0, lances.length - MARCAS_AO_RETOMAR);
    return (
      this.refazer(jogo, lances.slice(0, corte), ouvir) &&
      lances.slice(corte).every((lance, i) => {
        this.marcas.set(corte + i, new Marca(jogo, this.marcas.get(corte + i - 1)));
        return this.repetir(jogo, [lance], ouvir);
      })
    );
  }

  private partirDaqui(regras: number, base?: Base): void {
    this.classes = Memoria.de([this.catalogo]);
    const estaticos = lerEstaticos(this.classes);
    const algum = Object.keys(estaticos).length > 0;
    const { id } = this.comeco;
    this.comeco = { regras, ...(algum && { estaticos }), ...(base && { base }), ...(id && { id }) };
  }
}

/** As classes podem ter ganhado um defeito desde que o retrato foi tirado. Devolve as perdas. */
function partirDoRetrato(jogo: Submundo, retrato: Retrato): readonly string[] {
  const { perdas } = restaurar(jogo, retrato);
  examinar(jogo);
  return perdas;
}

/** Com outras regras, um lance pode ser recusado e uma sala pode nem existir: é só um "não". */
function deuCerto(tarefa: () => boolean): boolean {
  try {
    return tarefa();
  } catch {
    return false;
  }
}
