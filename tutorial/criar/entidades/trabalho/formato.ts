import * as v from 'valibot';
import type { Projeto } from '../../../oficina/motor/Motor';
import { ehCaminho } from '../../../oficina/progresso/caminhos';

/** Arquivos que foram apagados ou trocados por outros. */
export interface Descarte {
  readonly motivo: string;
  /** Em milissegundos desde 1970. */
  readonly data: number;
  readonly arquivos: Projeto;
}

/** Tudo o que o laboratório guarda. */
export interface Guardado {
  /** Só os de quem cria. O último é o que foi mexido há menos tempo. */
  readonly arquivos: Projeto;
  /** Do descarte mais novo ao mais antigo. */
  readonly lixeira: readonly Descarte[];
}

const SELO = { formato: 'wumboss-laboratorio', versao: 1 } as const;

const Arquivos = v.pipe(
  v.record(v.pipe(v.string(), v.check(ehCaminho)), v.string()),
  v.transform((arquivos) => new Map(Object.entries(arquivos))),
);
const Texto = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    formato: v.literal(SELO.formato),
    versao: v.literal(SELO.versao),
    arquivos: Arquivos,
    lixeira: v.array(v.object({ motivo: v.string(), data: v.number(), arquivos: Arquivos })),
  }),
);

/** O texto que vai para o navegador. */
export function escreverGuardado({ arquivos, lixeira }: Guardado): string {
  return JSON.stringify({ ...SELO, arquivos, lixeira }, (_, valor) =>
    valor instanceof Map ? Object.fromEntries(valor) : valor,
  );
}

/** Dá `undefined` se o texto está estragado, ou é de uma versão mais nova. */
export function lerGuardado(texto: string): Guardado | undefined {
  const { success, output } = v.safeParse(Texto, texto);
  return success ? { arquivos: output.arquivos, lixeira: output.lixeira } : undefined;
}
