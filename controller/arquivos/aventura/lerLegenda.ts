import { MARCAS } from '../../../model/wumboss/Planta';
import type { Peca } from '../../../model/wumboss/Peca';
import { citar } from '../../palavras';
import type { Campo } from '../lerPlanilha';
import { LIMITES_DA_AVENTURA } from '../limites';
import type { Revisao } from '../Revisao';
import type { Elenco } from './Elenco';
import { trecho, type LinhaDaLegenda } from './Rascunho';

/** Um alvo de `liga`, ainda sem saber se ele existe. */
export interface AlvoEscrito {
  /** O símbolo dele. */
  readonly simbolo: Campo;
  /** O que vem depois de `em`. */
  readonly sala?: Campo;
}

/** Uma linha da legenda já entendida, mas sem conferir o que ela diz das outras salas. */
export interface VerbeteEscrito {
  /** O símbolo que ela explica. */
  readonly simbolo: Campo;
  /** A entidade, se é uma. Sem ela e sem porta, a linha tem um erro, que já foi anotado. */
  readonly peca?: Peca;
  /** O que a entidade aciona. */
  readonly liga?: readonly AlvoEscrito[];
  /** A porta, se é uma. */
  readonly porta?: { readonly para: Campo; readonly trancada: boolean };
}

/** Não podem ir para a legenda: marcam o começo do herói, ou separam as casas de um CSV. */
export const SIMBOLOS_RESERVADOS = `${MARCAS.inicio},;|"“”`;

/** O que dizer a quem passa do limite. */
export const LIGACOES_DEMAIS = `Uma aventura pode ter até ${LIMITES_DA_AVENTURA.ligacoes} ligações, contando cada par de casas.`;

const PORTA = /^(?:uma\s)?(?:porta|passagem)(\s+trancada)?\s+(?:para|pra|pro|->|→)(?=\s|$)/i;
const TRANCADA_NO_FIM = /[,(]\s?trancada\)?\.?$/i;
const LIGA = /\s(?:que\s)?(?:liga|abre|aciona)(?=[\s:]|$):?/i;
/** Um alvo acaba na vírgula, ou no "e", que tem outro símbolo sozinho logo depois. */
const ENTRE_ALVOS = /(?:[,;]|\se\s)\s{0,9}(?=\S(?:$|[,;.]|\s+(?:e|em|na|no)\s))/gi;

/** Entende as linhas de uma legenda, e anota os erros. */
export function lerLegenda(
  linhas: readonly LinhaDaLegenda[],
  elenco: Elenco,
  revisao: Revisao,
): Map<string, VerbeteEscrito> {
  const verbetes = new Map<string, VerbeteEscrito>();
  for (const { simbolo, sentido } of linhas) {
    const repetido = verbetes.get(simbolo.texto)?.simbolo;
    const este = citar(simbolo.texto);
    if (simbolo.texto.length > 1) {
      revisao.erro(
        simbolo,
        `${este} não serve: um símbolo é um caractere só, e não pode ser emoji.`,
      );
    } else if (SIMBOLOS_RESERVADOS.includes(simbolo.texto)) {
      revisao.erro(simbolo, `O símbolo ${este} já tem outro papel no desenho. Escolha outro.`);
    } else if (repetido) {
      revisao.erro(simbolo, `A linha ${repetido.linha} já explica o ${este}. Use outro símbolo.`);
    } else verbetes.set(simbolo.texto, { simbolo, ...lerSentido(sentido, elenco, revisao) });
  }
  return verbetes;
}

function lerSentido(campo: Campo, elenco: Elenco, revisao: Revisao): Partial<VerbeteEscrito> {
  const porta = PORTA.exec(campo.texto);
  if (porta) {
    const noFim = TRANCADA_NO_FIM.exec(campo.texto);
    const para = trecho(campo, porta[0].length, noFim?.index);
    return { porta: { para, trancada: Boolean(porta[1] ?? noFim) } };
  }

  const liga = elenco.achar(campo.texto) ? null : LIGA.exec(campo.texto);
  const { texto: nome } = trecho(campo, 0, liga?.index);
  const peca = elenco.achar(nome);
  if (peca?.tipo === 'passagem' || (!peca && /^porta(\s|$)/i.test(nome))) {
    revisao.erro(campo, 'Falta dizer aonde a porta leva. Escreva "porta para NOME DA SALA".');
    return {};
  }
  if (!peca) {
    const causa = nome ? `Não conheço a entidade ${citar(nome)}.` : 'Falta dizer o que ele é.';
    const conserto =
      elenco.sugerir(nome) ?? 'Escreva o id ou o nome que está na ficha, ou "porta para SALA".';
    revisao.erro(campo, `${causa} ${conserto}`);
    return {};
  }
  if (!liga) return { peca };
  if (peca.categoria === 'item') {
    revisao.erro(campo, `Só terrenos e criaturas ligam algo, e ${peca.nomeComArtigo} é um item.`);
  }
  return { peca, liga: lerAlvos(trecho(campo, liga.index + liga[0].length), revisao) };
}

/** Lê `3`, `3 em Forja`, `3, 4 e 5 em Forja`. */
function lerAlvos(lista: Campo, revisao: Revisao): AlvoEscrito[] {
  const pedacos: Campo[] = [];
  let inicio = 0;
  for (const { 0: separador, index } of lista.texto.matchAll(ENTRE_ALVOS)) {
    if (pedacos.length === LIMITES_DA_AVENTURA.ligacoes) revisao.desistir(lista, LIGACOES_DEMAIS);
    pedacos.push(trecho(lista, inicio, index));
    inicio = index + separador.length;
  }
  return [...pedacos, trecho(lista, inicio)].flatMap((pedaco): AlvoEscrito[] => {
    const partes = /^(?:[oa] (?=\S(?:\.?$|\s)))?["“]?(\S)["”]?(?:\.?$|\s+(em|na|no)\s)/i.exec(
      pedaco.texto,
    );
    if (!partes) {
      const regra = 'Depois de "liga" vêm símbolos do desenho: "liga 3", "liga 3, 4 em Forja".';
      revisao.erro(pedaco, pedaco.texto ? `Não entendi ${citar(pedaco.texto)}. ${regra}` : regra);
      return [];
    }
    const simbolo = { ...pedaco, texto: partes[1] ?? '' };
    return [partes[2] ? { simbolo, sala: trecho(pedaco, partes[0].length) } : { simbolo }];
  });
}
