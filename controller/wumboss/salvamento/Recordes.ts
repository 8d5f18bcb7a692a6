import * as v from 'valibot';
import { ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import type { AbrirArmazenamento } from '../../armazenamento/Armazenamento';
import { contagem } from './esquemas';

const CHAVE = 'wumboss:recordes';
const VERSAO = 1;
/** De quantas sementes cada placar se lembra. Saem as vencidas há mais tempo. */
const SEMENTES_LEMBRADAS = 400;

/** Uma vitória. */
export interface Marca {
  /** Em que caverna. */
  readonly semente: string;
  /** Em quantos turnos. */
  readonly turnos: number;
}

/** Os resultados de uma combinação de modo, herói e dificuldade. */
export interface Placar {
  /** O id do modo. */
  readonly modo: string;
  /** O id do herói. */
  readonly heroi: string;
  /** O id da dificuldade, nos modos que têm. */
  readonly dificuldade?: string | undefined;
  /** Quantas vitórias. */
  readonly vitorias: number;
  /** Quantas derrotas. */
  readonly derrotas: number;
  /** A vitória em menos turnos. */
  readonly melhor?: Marca | undefined;
  /** A melhor vitória em cada semente. */
  readonly sementes: readonly Marca[];
}

/** O que o fim de uma partida rendeu. */
export interface Feito {
  /** Se foi a vitória mais rápida do seu placar. */
  readonly recorde: boolean;
  /** Se superou uma vitória anterior na mesma semente. */
  readonly recordeDaSemente: boolean;
}

const marca = v.object({ semente: v.string(), turnos: contagem });
const esquema = v.object({
  versao: v.literal(VERSAO),
  placares: v.array(
    v.object({
      modo: v.string(),
      heroi: v.string(),
      dificuldade: v.optional(v.string()),
      vitorias: contagem,
      derrotas: contagem,
      melhor: v.optional(marca),
      sementes: v.array(marca),
    }),
  ),
});

/** Os recordes. São relidos a cada uso, para que uma aba não apague os da outra. */
export class Recordes {
  /** @param abrir - No navegador, `() => localStorage`. */
  constructor(private readonly abrir: AbrirArmazenamento) {}

  /** Por que os recordes guardados não podem ser lidos; `undefined` se podem. */
  get problema(): string | undefined {
    const leitura = this.ler();
    return typeof leitura === 'string' ? leitura : undefined;
  }

  /** Todos os placares. Se há um {@link Recordes.problema}, nenhum. */
  listar(): Placar[] {
    const leitura = this.ler();
    return typeof leitura === 'string' ? [] : leitura;
  }

  /** O placar em que entra uma partida com estas opções, mesmo que ainda esteja zerado. */
  placar(opcoes: Omit<OpcoesDaPartida, 'semente'>): Placar {
    const { modo, heroi = 'heroi', dificuldade } = opcoes;
    const zerado = { modo, heroi, dificuldade, vitorias: 0, derrotas: 0, sementes: [] };
    return this.listar().find((placar) => mesmoPlacar(placar, zerado)) ?? zerado;
  }

  /** Os turnos da melhor vitória nesta mesma caverna, como a do dia. */
  melhorNaSemente(opcoes: OpcoesDaPartida): number | undefined {
    const procurada = opcoes.semente.normalize();
    return this.placar(opcoes).sementes.find(({ semente }) => semente === procurada)?.turnos;
  }

  /** Anota uma partida terminada, se ela vale. Lança `ErroDeSalvamento` se não puder gravar. */
  registrar(opcoes: OpcoesDaPartida, { jogo, ajudas }: PartidaDoSubmundo): Feito | undefined {
    if (jogo.situacao === 'jogando' || ajudas.size > 0 || opcoes.sala) return undefined;
    const antes = this.placar(opcoes);
    if (jogo.situacao === 'derrota') {
      this.gravar({ ...antes, derrotas: antes.derrotas + 1 });
      return { recorde: false, recordeDaSemente: false };
    }

    const [semente, turnos] = [opcoes.semente.normalize(), jogo.turno];
    const anterior = this.melhorNaSemente(opcoes);
    const recorde = turnos < (antes.melhor?.turnos ?? Infinity);
    const sementes = [
      ...antes.sementes.filter((outra) => outra.semente !== semente),
      { semente, turnos: Math.min(turnos, anterior ?? Infinity) },
    ].slice(-SEMENTES_LEMBRADAS);
    const melhor = recorde ? { semente, turnos } : antes.melhor;
    this.gravar({ ...antes, vitorias: antes.vitorias + 1, melhor, sementes });
    return { recorde, recordeDaSemente: anterior !== undefined && turnos < anterior };
  }

  private gravar(novo: Placar): void {
    const leitura = this.ler();
    if (typeof leitura === 'string') throw new ErroDeSalvamento('armazenamento', leitura);
    const placares = [...leitura.filter((placar) => !mesmoPlacar(placar, novo)), novo];
    try {
      this.abrir().setItem(CHAVE, JSON.stringify({ versao: VERSAO, placares }));
    } catch {
      throw new ErroDeSalvamento(
        'armazenamento',
        'O armazenamento do navegador está cheio ou bloqueado.',
      );
    }
  }

  /** Os placares, ou a frase que diz por que não dá para lê-los. */
  private ler(): Placar[] | string {
    let texto: string | null;
    try {
      texto = this.abrir().getItem(CHAVE);
    } catch {
      return 'O navegador bloqueou o acesso aos recordes.';
    }
    if (texto === null) return [];
    try {
      const dados: unknown = JSON.parse(texto);
      if (v.parse(v.object({ versao: contagem }), dados).versao > VERSAO) {
        return 'Os recordes guardados são de uma versão mais nova do Wumboss, e ficam como estão.';
      }
      return v.parse(esquema, dados).placares;
    } catch {
      return 'Os recordes guardados estão danificados, e ficam como estão.';
    }
  }
}

function mesmoPlacar(a: Placar, b: Placar): boolean {
  return a.modo === b.modo && a.heroi === b.heroi && a.dificuldade === b.dificuldade;
}
