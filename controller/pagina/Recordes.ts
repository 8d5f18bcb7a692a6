import * as v from 'valibot';
import { ErroDeSalvamento } from '../../model/nucleo/erros/ErroDeSalvamento';
import type { Partida } from '../../model/nucleo/Partida';
import type { AbrirArmazenamento } from '../armazenamento/Armazenamento';
import { comVersao } from '../armazenamento/escritas';
import { Guardado, type Problema } from '../armazenamento/Guardado';

/** De quantas sementes cada placar se lembra. Saem as vencidas há mais tempo. */
const SEMENTES_LEMBRADAS = 400;
/** De quantas partidas cada placar se lembra, para não contar a mesma duas vezes. */
const PARTIDAS_LEMBRADAS = 400;

const PROBLEMAS: Record<Problema, string> = {
  bloqueado: 'O navegador bloqueou o acesso aos recordes.',
  estragado: 'Os recordes guardados estão danificados, e ficam como estão.',
  'do-futuro': 'Os recordes guardados são de uma versão mais nova do Wumboss, e ficam como estão.',
};

const contagem = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const vitoria = v.object({ semente: v.string(), turnos: contagem });
const contada = v.object({ id: v.string(), venceu: v.boolean() });
const placar = v.object({
  modo: v.string(),
  heroi: v.string(),
  dificuldade: v.optional(v.string()),
  mapa: v.optional(v.string()),
  vitorias: contagem,
  derrotas: contagem,
  melhor: v.optional(vitoria),
  sementes: v.array(vitoria),
  contadas: v.optional(v.array(contada)),
});
const PLACARES = comVersao(1, v.object({ placares: v.array(placar) }));
const MARCA = comVersao(1, v.object({ valor: v.pipe(v.number(), v.finite()) }));

/** Os resultados de um tipo de partida: quantos, a vitória mais rápida, e a de cada semente. */
export type Placar = v.InferOutput<typeof placar>;

/** O que decide em que placar uma partida entra. */
export interface TipoDePartida {
  /** O id do modo. */
  readonly modo: string;
  /** O id do herói. */
  readonly heroi?: string | undefined;
  /** O id da dificuldade, nos modos que têm. */
  readonly dificuldade?: string | undefined;
  /** O id do mapa, nos modos em que cada um tem o seu placar. */
  readonly mapa?: string | undefined;
}

/** O que o fim de uma partida rendeu. */
export interface Feito {
  /** Se foi a vitória mais rápida do seu placar. */
  readonly recorde: boolean;
  /** Se superou uma vitória anterior na mesma semente. */
  readonly recordeDaSemente: boolean;
}

/**
 * Os recordes de todos os jogos. Uma **marca** é um número só, como os pontos da melhor partida; um
 * **placar** conta também as vitórias, as derrotas e as sementes.
 */
export class Recordes {
  private readonly marcas = new Map<string, Guardado<{ valor: number }>>();

  /** @param abrir - No navegador, `() => localStorage`. */
  constructor(private readonly abrir: AbrirArmazenamento) {}

  /** Por que os placares guardados não podem ser lidos; `undefined` se podem. */
  get problema(): string | undefined {
    const { problema } = this.placares;
    return problema && PROBLEMAS[problema];
  }

  /** A melhor marca que há com este nome. */
  marca(nome: string): number | undefined {
    return this.guardada(nome).ler()?.valor;
  }

  /** Guarda o valor, se for melhor que a marca atual, e diz se era. */
  superar(nome: string, valor: number, melhor: 'maior' | 'menor' = 'maior'): boolean {
    const atual = this.marca(nome);
    if (atual !== undefined && (melhor === 'maior' ? valor <= atual : valor >= atual)) return false;
    this.guardada(nome).gravar({ valor });
    return true;
  }

  /** Diz se esta marca só existe na memória, e vai se perder quando a página fechar. */
  provisoria(nome: string): boolean {
    return this.guardada(nome).provisorio;
  }

  /** Todos os placares. Se há um {@link Recordes.problema}, nenhum. */
  listar(): Placar[] {
    return this.placares.ler()?.placares ?? [];
  }

  /** O placar em que entra uma partida deste tipo, mesmo que ainda esteja zerado. */
  placar({ modo, heroi = 'heroi', dificuldade, mapa }: TipoDePartida): Placar {
    const zerado = { modo, heroi, dificuldade, mapa, vitorias: 0, derrotas: 0, sementes: [] };
    return this.listar().find((outro) => mesmoPlacar(outro, zerado)) ?? zerado;
  }

  /** Os turnos da melhor vitória nesta mesma caverna, como a do dia. */
  melhorNaSemente(opcoes: TipoDePartida & { readonly semente: string }): number | undefined {
    const procurada = opcoes.semente.normalize();
    return this.placar(opcoes).sementes.find(({ semente }) => semente === procurada)?.turnos;
  }

  /**
   * Põe no placar uma partida terminada. Cada `id` conta uma vez só, pelo seu melhor resultado, por
   * mais que o jogo salvo seja aberto de novo. Lança `ErroDeSalvamento` se não puder gravar.
   */
  registrar(
    opcoes: TipoDePartida & { readonly semente: string },
    { jogo }: Partida,
    id: string,
  ): Feito {
    const antes = contar(this.placar(opcoes), id, jogo.situacao === 'vitoria');
    if (jogo.situacao !== 'vitoria') {
      this.gravar(antes);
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
    this.gravar({ ...antes, melhor, sementes });
    return { recorde, recordeDaSemente: anterior !== undefined && turnos < anterior };
  }

  /** Tira do placar a derrota de uma partida, se ela foi contada. Lança como `registrar`. */
  anularDerrota(tipo: TipoDePartida, id: string): void {
    const antes = this.placar(tipo);
    const depois = semADerrota(antes, id);
    if (depois !== antes) this.gravar(depois);
  }

  /** É sempre um novo: um placar que ficasse na memória apagaria depois os de outra aba. */
  private get placares(): Guardado<{ placares: Placar[] }> {
    return new Guardado(this.abrir, 'wumboss:recordes', PLACARES);
  }

  /** Cada marca tem a sua chave, e assim uma estragada não leva as outras. */
  private guardada(nome: string): Guardado<{ valor: number }> {
    const marca = this.marcas.get(nome) ?? new Guardado(this.abrir, `wumboss:marca:${nome}`, MARCA);
    this.marcas.set(nome, marca);
    return marca;
  }

  private gravar(novo: Placar): void {
    const placares = this.listar().filter((outro) => !mesmoPlacar(outro, novo));
    if (novo.vitorias + novo.derrotas > 0) placares.push(novo);
    if (!this.problema && this.placares.gravar({ placares })) return;
    const causa = this.problema ?? 'O armazenamento do navegador está cheio ou bloqueado.';
    throw new ErroDeSalvamento('armazenamento', causa);
  }
}

function contar(antes: Placar, id: string, venceu: boolean): Placar {
  if (antes.contadas?.some((uma) => uma.id === id && uma.venceu)) return antes;
  const { vitorias, derrotas, contadas = [] } = semADerrota(antes, id);
  return {
    ...antes,
    vitorias: vitorias + (venceu ? 1 : 0),
    derrotas: derrotas + (venceu ? 0 : 1),
    contadas: [...contadas, { id, venceu }].slice(-PARTIDAS_LEMBRADAS),
  };
}

function semADerrota(antes: Placar, id: string): Placar {
  const derrota = antes.contadas?.find((uma) => uma.id === id && !uma.venceu);
  if (!derrota) return antes;
  const contadas = antes.contadas?.filter((outra) => outra !== derrota);
  return { ...antes, derrotas: Math.max(0, antes.derrotas - 1), contadas };
}

function mesmoPlacar(a: Placar, b: Placar): boolean {
  return (['modo', 'heroi', 'dificuldade', 'mapa'] as const).every(
    (campo) => a[campo] === b[campo],
  );
}
