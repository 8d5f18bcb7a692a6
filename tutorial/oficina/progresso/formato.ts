// O formato do progresso, no navegador e no arquivo. É uma promessa: veja docs/progresso.md.
import * as v from 'valibot';
import { MAXIMO_DE_ARQUIVOS } from '../../../controller/arquivos/limites';
import { citar } from '../../../controller/palavras';
import { ehObjetoSimples } from '../../../model/wumboss/retratos/valores';
import { MAXIMO_DO_NOME, type Caderno } from './Caderno';
import { ehCaminho } from './caminhos';

const FORMATO = 'wumboss-progresso';
const VERSAO = 1;
const CAMPOS_DE_ARQUIVOS = ['arquivos', 'partida'];

const Contagem = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Data = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((data) => !Number.isNaN(Date.parse(data))),
);
const Placar = v.pipe(
  v.object({ passaram: Contagem, total: Contagem, data: Data, concluidoEm: v.optional(Data) }),
  v.check(({ passaram, total }) => passaram <= total),
);

/** Um `v.record` aceitaria também uma lista, como se estivesse vazia. */
const NaoLista = v.custom<unknown>((valor) => !Array.isArray(valor));

function esquema(textos: readonly unknown[]): v.GenericSchema<unknown, Caderno> {
  const Texto = v.pipe(
    Contagem,
    v.transform((indice) => textos[indice]),
    v.string(),
  );
  const Arquivos = v.pipe(
    NaoLista,
    v.record(v.pipe(v.string(), v.check(ehCaminho)), v.union([v.null(), v.literal(true), Texto])),
    v.maxEntries(MAXIMO_DE_ARQUIVOS),
  );
  const comuns = { data: Data, arquivos: Arquivos, partida: Arquivos };
  const Folha = v.object({
    ...comuns,
    comeco: v.optional(v.picklist(['meu-codigo', 'meus-toques', 'do-zero'])),
    notas: v.array(v.string()),
    placares: v.object({ capitulo: v.optional(Placar), desafio: v.optional(Placar) }),
    copias: v.array(v.object({ motivo: v.string(), ...comuns, passaram: Contagem })),
  });
  return v.object({
    id: v.string(),
    nome: v.pipe(v.string(), v.maxLength(MAXIMO_DO_NOME)),
    data: Data,
    capitulos: v.pipe(NaoLista, v.record(v.pipe(v.string(), v.regex(/^[1-9]?\d$/)), Folha)),
  });
}

/** O caderno em JSON. Cada texto entra uma vez só, por mais capítulos e cópias que o usem. */
export function escreverCaderno({ id, nome, data, capitulos }: Caderno): string {
  const textos = new Map<string, number>();
  const numerar = ([caminho, texto]: [string, unknown]): [string, unknown] => {
    if (typeof texto !== 'string') return [caminho, texto];
    if (!textos.has(texto)) textos.set(texto, textos.size);
    return [caminho, textos.get(texto)];
  };
  // Os textos ficam por último, e por isso a lista deles já está completa quando chega a sua vez.
  const todos = { toJSON: () => [...textos.keys()] };
  return JSON.stringify(
    { formato: FORMATO, versao: VERSAO, id, nome, data, capitulos, textos: todos },
    (campo, valor) =>
      CAMPOS_DE_ARQUIVOS.includes(campo)
        ? Object.fromEntries(Object.entries(valor).map(numerar))
        : valor,
  );
}

/**
 * Lê e confere um progresso.
 * @throws Error que completa a frase "Este arquivo…".
 */
export function lerCaderno(texto: string): Caderno {
  const { formato, versao, textos, ...resto } = lerJson(texto);
  if (formato !== FORMATO) {
    throw new Error(
      typeof formato === 'string' && formato.includes('wumboss')
        ? 'é um jogo salvo, que se abre no menu do jogo, e não um progresso da oficina.'
        : 'não é um progresso da oficina.',
    );
  }
  if (typeof versao === 'number' && versao > VERSAO) {
    throw new Error('veio de uma oficina mais nova que esta. Abra-o na versão mais recente.');
  }
  if (versao !== VERSAO) throw danificado('o número da versão falta ou é inválido');
  if (!Array.isArray(textos)) throw danificado('falta a lista de textos');

  const leitura = v.safeParse(esquema(textos), resto, { abortEarly: true });
  if (leitura.success) return leitura.output;
  const [problema] = leitura.issues;
  const chaves = problema.path?.map(({ key }) => String(key)) ?? [];
  const capitulo = chaves.length > 2 ? `no capítulo ${chaves[1]}, ` : '';
  throw danificado(`${capitulo}${citar(chaves.at(-1) ?? '')} falta ou não é válido`);
}

function lerJson(texto: string): Record<string, unknown> {
  if (texto.trim() === '') throw new Error('está vazio.');
  try {
    const dados: unknown = JSON.parse(texto);
    return ehObjetoSimples(dados) ? dados : {};
  } catch (erro) {
    if (!texto.slice(0, 100).includes(FORMATO)) return {};
    throw new Error('está incompleto ou foi alterado. A cópia pode ter parado no meio.', {
      cause: erro,
    });
  }
}

function danificado(defeito: string): Error {
  return new Error(`está danificado: ${defeito}.`);
}
