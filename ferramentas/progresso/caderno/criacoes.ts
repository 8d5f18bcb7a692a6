// O que a pessoa faz na página Criar, do jeito que fica no caderno dela. Veja docs/progresso.md.
import * as v from 'valibot';
import { ehCaminho } from '../../bancada/projeto/caminhos';

/** Quantas mudanças cada visita à página fez em algo. Diz qual de duas versões veio da outra. */
export type Versao = Readonly<Record<string, number>>;

/** Algo que pode ter mudado em dois lugares. */
export interface Versionado {
  readonly versao: Versao;
  /** A última mudança, em milissegundos desde 1970. */
  readonly data: number;
}

/** Um arquivo do laboratório. */
export interface ArquivoCriado extends Versionado {
  /** `null`, se foi apagado: sem essa lembrança, ele voltaria com um progresso antigo. */
  readonly texto: string | null;
}

/** Arquivos do laboratório que foram apagados, ou trocados por outros. */
export interface Descartados {
  readonly motivo: string;
  readonly data: number;
  readonly textos: Readonly<Record<string, string>>;
}

/** Um mapa do editor. */
export interface MapaCriado extends Versionado {
  /** O id do jogo. */
  readonly jogo: string;
  readonly nome: string;
  readonly linhas: readonly string[];
  readonly naLixeira: boolean;
}

/** As entidades e os mapas de uma pessoa. */
export interface Criacoes {
  /** Pelo caminho. */
  readonly laboratorio: Readonly<Record<string, ArquivoCriado>>;
  /** A do laboratório, do descarte mais novo ao mais antigo. */
  readonly lixeira: readonly Descartados[];
  /** Por um id sorteado. */
  readonly mapas: Readonly<Record<string, MapaCriado>>;
}

/** As de quem ainda não criou nada. */
export const SEM_CRIACOES: Criacoes = { laboratorio: {}, lixeira: [], mapas: {} };

/** Diz se não há nada a perder. */
export function semCriacoes({ laboratorio, lixeira, mapas }: Criacoes): boolean {
  return [laboratorio, lixeira, mapas].every((parte) => Object.keys(parte).length === 0);
}

const Caminho = v.pipe(v.string(), v.check(ehCaminho));
const Instante = v.pipe(
  v.number(),
  v.check((data) => !Number.isNaN(new Date(data).getTime())),
);
const versionado = { versao: v.record(v.string(), v.number()), data: Instante };

/** Confere as criações de um progresso. */
export const ESQUEMA_DAS_CRIACOES: v.GenericSchema<unknown, Criacoes> = v.object({
  laboratorio: v.record(Caminho, v.object({ ...versionado, texto: v.nullable(v.string()) })),
  lixeira: v.array(
    v.object({ motivo: v.string(), data: Instante, textos: v.record(Caminho, v.string()) }),
  ),
  mapas: v.record(
    v.string(),
    v.object({
      ...versionado,
      jogo: v.string(),
      nome: v.string(),
      linhas: v.array(v.string()),
      naLixeira: v.boolean(),
    }),
  ),
});
