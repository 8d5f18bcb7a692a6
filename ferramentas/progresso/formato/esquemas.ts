// O que as versões do formato do progresso têm em comum, e a forma da versão 2.
import * as v from 'valibot';
import { MAXIMO_DE_ARQUIVOS } from '../../../controller/arquivos/limites';
import { ehObjetoSimples } from '../../../model/wumboss/retratos/valores';
import { MAXIMO_DO_NOME, type Caderno, type Edicao } from '../caderno/Caderno';
import { ehCaminho } from '../../bancada/projeto/caminhos';
import { ESQUEMA_DAS_CRIACOES } from '../caderno/criacoes';

/** Um número inteiro, de zero em diante. */
export const Contagem = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Uma data que existe, em ISO 8601. */
export const Data = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((data) => !Number.isNaN(Date.parse(data))),
);

/** O resultado de um exercício. */
export const Placar = v.pipe(
  v.object({
    ...{ passaram: Contagem, total: Contagem, data: Data },
    ...{ concluidoEm: v.optional(Data), comSolucao: v.optional(v.boolean()) },
  }),
  v.check(({ passaram, total }) => passaram <= total),
);

/** O jeito de começar que a pessoa escolheu, se escolheu. */
export const Comeco = v.optional(v.picklist(['meu-codigo', 'meus-toques', 'do-zero']));

/** De quem é o progresso, e de quando. */
export const CAPA = {
  id: v.string(),
  nome: v.pipe(v.string(), v.maxLength(MAXIMO_DO_NOME)),
  data: Data,
};

/** Um objeto com estas chaves e estes valores. Um `v.record` aceitaria também uma lista. */
export function tabela<Valor>(
  chaveServe: (chave: string) => boolean,
  valor: v.GenericSchema<unknown, Valor>,
): v.GenericSchema<unknown, Record<string, Valor>> {
  return v.pipe(
    v.custom<unknown>((dados) => !Array.isArray(dados)),
    v.record(v.pipe(v.string(), v.check(chaveServe)), valor),
    v.maxEntries(MAXIMO_DE_ARQUIVOS),
  );
}

/**
 * De cada caminho para a posição do seu texto em `textos`, que é lida como o próprio texto. Um
 * progresso tem milhares de caminhos, e por isso eles são conferidos aqui, sem um esquema para cada.
 * @param outros - O que mais pode vir no lugar da posição.
 */
export function arquivosEm<const Outro>(
  textos: readonly unknown[],
  outros: readonly Outro[],
  caminhoServe = ehCaminho,
): v.GenericSchema<unknown, Record<string, string | Outro>> {
  const conferidos = new Set<string>();
  return v.pipe(
    v.custom<Record<string, unknown>>(ehObjetoSimples),
    v.maxEntries(MAXIMO_DE_ARQUIVOS),
    v.rawTransform(({ dataset: { value: input }, addIssue, NEVER }) => {
      const arquivos: Record<string, string | Outro> = {};
      for (const [key, value] of Object.entries(input)) {
        const texto = typeof value === 'number' ? textos[value] : undefined;
        const lido = typeof texto === 'string' ? texto : outros.find((um) => um === value);
        if (lido === undefined || !(conferidos.has(key) || caminhoServe(key))) {
          addIssue({ path: [{ type: 'object', origin: 'value', input, key, value }] });
          return NEVER;
        }
        conferidos.add(key);
        arquivos[key] = lido;
      }
      return arquivos;
    }),
  );
}

/** Uma edição de um capítulo. */
export function esquemaDaEdicao(textos: readonly unknown[]): v.GenericSchema<unknown, Edicao> {
  const Arquivos = arquivosEm(textos, [null]);
  const ehVerificacao = (caminho: string): boolean =>
    caminho.startsWith('verificacoes/') && ehCaminho(`test/${caminho}`);
  return v.object({
    ...{ nome: v.string(), numero: Contagem, titulo: v.string() },
    ...{ comecaNoJogo: v.boolean(), terminaNoJogo: v.boolean(), jogo: v.optional(v.string()) },
    inicio: Arquivos,
    fornecidos: Arquivos,
    passos: v.array(v.object({ nome: v.string(), mudancas: Arquivos, fornecidos: Arquivos })),
    solucao: Arquivos,
    verificacoes: arquivosEm(textos, [], ehVerificacao),
  });
}

/** Um progresso da versão 2. */
export function esquemaDoCaderno(textos: readonly unknown[]): v.GenericSchema<unknown, Caderno> {
  const ehId = (chave: string): boolean => /^[\w.:-]{1,100}$/.test(chave);
  const Ids = v.array(v.pipe(v.string(), v.check(ehId)));
  const Arquivos = arquivosEm(textos, [null]);
  const Codigo = v.object({
    ...{ edicao: v.string(), arquivos: Arquivos, aprovados: v.optional(Arquivos) },
    ...{ partida: Arquivos, origem: v.string(), herdado: v.boolean(), comeco: Comeco },
    ...{ escrito: v.boolean(), solucoes: Ids },
  });
  const Folha = v.pipe(
    v.object({
      ...{ numero: Contagem, data: Data, visitas: tabela(ehId, Contagem) },
      edicoes: tabela(ehId, esquemaDaEdicao(textos)),
      codigo: Codigo,
      copias: v.array(
        v.object({ motivo: v.string(), data: Data, codigo: Codigo, passaram: Contagem }),
      ),
      ...{ notas: v.array(v.string()), placares: tabela(ehId, Placar), solucoesUsadas: Ids },
      dispensada: v.optional(v.string()),
    }),
    v.forward(
      v.check((folha) =>
        [folha, ...folha.copias].every(({ codigo }) => Object.hasOwn(folha.edicoes, codigo.edicao)),
      ),
      ['edicoes'],
    ),
  );
  return v.object({ ...CAPA, capitulos: tabela(ehId, Folha), criacoes: ESQUEMA_DAS_CRIACOES });
}
