import * as v from 'valibot';
import type { RetratoDeEntidade, Valor } from '../../../model/wumboss/retratos/Retrato';
import { LIMITES_DA_AVENTURA, LIMITES_DO_JOGO_SALVO } from '../../arquivos/limites';
import type { JogoSalvo } from './JogoSalvo';

/** Um inteiro, de 0 em diante. */
export const contagem = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Como está uma partida. */
export const situacao = v.picklist(['jogando', 'vitoria', 'derrota']);

const inteiro = v.pipe(v.number(), v.safeInteger());
const numeroDeSala = v.pipe(inteiro, v.minValue(1));
const posicao = v.object({ x: inteiro, y: inteiro });
// Estes nomes aparecem em mensagens: nada de textos enormes, nem de códigos de terminal.
const nomeCurto = v.pipe(v.string(), v.regex(/^[\p{L}\p{N}_$.-]{1,100}$/u));
const nomeDeClasse = v.pipe(v.string(), v.maxLength(500));
const desenho = v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty());

const valor: v.GenericSchema<Valor> = v.lazy((dado): v.GenericSchema<Valor> => {
  if (Array.isArray(dado)) return lista;
  if (typeof dado !== 'object' || dado === null) return simples;
  return '$' in dado ? especial : objeto;
});
const simples = v.union([v.null(), v.boolean(), v.pipe(v.number(), v.finite()), v.string()]);
const lista = v.array(valor);
// O v.record pularia chaves como "constructor", que uma entidade tem o direito de usar.
const objeto = v.custom<Record<string, Valor>>(
  (dado) => typeof dado === 'object' && dado !== null && v.is(lista, Object.values(dado)),
);

const entidade: v.GenericSchema<RetratoDeEntidade> = v.object({
  tipo: nomeCurto,
  campos: v.pipe(
    objeto,
    v.check((campos) => !Array.isArray(campos) && v.is(v.array(nomeCurto), Object.keys(campos))),
  ),
  classe: v.optional(nomeDeClasse),
  outroTipo: v.optional(v.array(nomeCurto)),
  apelido: v.optional(nomeCurto),
  caida: v.optional(v.literal(true)),
});

const especial = v.variant('$', [
  v.strictObject({ $: v.literal('indefinido') }),
  v.strictObject({
    $: v.literal('numero'),
    texto: v.picklist(['Infinity', '-Infinity', 'NaN', '-0']),
  }),
  v.strictObject({ $: v.literal('conjunto'), itens: lista }),
  v.strictObject({ $: v.literal('mapa'), pares: v.array(v.strictTuple([valor, valor])) }),
  v.strictObject({ $: v.literal('entidade'), entidade }),
  v.strictObject({ $: v.literal('objeto'), classe: v.optional(nomeDeClasse), campos: objeto }),
  v.strictObject({ $: v.literal('oculto') }),
  v.strictObject({
    $: v.literal('jogo'),
    parte: v.picklist(['jogo', 'caverna', 'visao', 'sorteio', 'fabrica', 'catalogo']),
  }),
  v.strictObject({ $: v.literal('referencia'), id: v.union([inteiro, nomeCurto]) }),
  v.strictObject({ $: v.literal('sala'), sala: numeroDeSala }),
  v.strictObject({
    $: v.picklist(['celula', 'terreno']),
    sala: numeroDeSala,
    casa: v.strictObject(posicao.entries),
  }),
]);

const sala = v.object({
  numero: numeroDeSala,
  nome: v.string(),
  lugar: posicao,
  visitada: v.boolean(),
  legenda: v.record(v.pipe(v.string(), v.length(1)), nomeCurto),
  linhas: desenho,
  vistas: v.array(v.pipe(v.string(), v.regex(/^[01]+$/))),
  terrenos: v.array(entidade),
  ocupantes: v.pipe(
    v.array(v.lazy((dado) => (typeof dado === 'string' ? v.literal('heroi') : entidade))),
    v.maxLength(LIMITES_DO_JOGO_SALVO.ocupantes),
  ),
  objetos: v.optional(objeto),
});

const paragrafos = v.array(v.string());

const meta = v.union([
  v.object({ tipo: v.picklist(['sair', 'limpar', 'livre']) }),
  v.object({ tipo: v.picklist(['derrotar', 'pegar']), alvo: nomeCurto }),
]);

/** A história e a meta de uma aventura. */
export const enredo = v.object({
  titulo: v.string(),
  historia: paragrafos,
  objetivo: v.string(),
  meta,
  final: paragrafos,
  chegadas: paragrafos,
});

const retrato = {
  geral: v.object({
    situacao,
    turno: contagem,
    inimigosDerrotados: contagem,
    ultimoId: contagem,
    sorteio: v.pipe(
      v.array(v.pipe(inteiro, v.minValue(-(2 ** 31)), v.maxValue(2 ** 32))),
      v.length(4),
    ),
    inicio: posicao,
    enredo: v.optional(enredo),
    sala: numeroDeSala,
    conversa: v.optional(
      v.object({ com: posicao, assunto: v.string(), texto: v.string(), respostas: paragrafos }),
    ),
    heroi: entidade,
    objetos: v.optional(objeto),
  }),
  salas: v.pipe(v.array(sala), v.nonEmpty()),
};

const simbolo = v.pipe(v.string(), v.length(1));
const verbete = v.variant('tipo', [
  v.object({ tipo: v.literal('porta'), para: v.string(), trancada: v.boolean() }),
  v.object({
    tipo: v.literal('entidade'),
    id: nomeCurto,
    liga: v.array(v.object({ simbolo, sala: v.optional(v.string()) })),
  }),
]);

const aventura = v.object({
  id: v.optional(v.string()),
  titulo: v.string(),
  heroi: v.optional(nomeCurto),
  historia: paragrafos,
  objetivo: v.optional(v.string()),
  meta: v.optional(meta),
  final: paragrafos,
  salas: v.pipe(
    v.array(
      v.object({
        nome: v.string(),
        texto: v.string(),
        linhas: desenho,
        legenda: v.record(simbolo, verbete),
      }),
    ),
    v.nonEmpty(),
    v.maxLength(LIMITES_DA_AVENTURA.salas),
  ),
});

/** As opções de uma partida. */
export const opcoes = v.object({
  semente: v.string(),
  modo: v.string(),
  heroi: v.optional(v.string()),
  dificuldade: v.optional(v.string()),
  sala: v.optional(v.object({ nome: v.string(), linhas: desenho })),
  aventura: v.optional(aventura),
});

/** A forma de um jogo salvo, na versão atual. */
export const jogoSalvo: v.GenericSchema<JogoSalvo> = v.object({
  regras: contagem,
  id: v.optional(nomeCurto),
  opcoes,
  ajudas: v.array(nomeCurto),
  estaticos: v.optional(v.record(v.string(), v.union([v.number(), v.string(), v.boolean()]))),
  base: v.optional(v.object({ lances: contagem, ...retrato })),
  ...retrato,
  historico: v.array(v.pipe(v.string(), v.regex(/^\d{1,9}!? \S.*$/))),
});
