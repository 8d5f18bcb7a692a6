import { Entidade } from '../../nucleo/Entidade';
import type { Posicao } from '../../nucleo/Posicao';
import type { Especial, Valor } from './Retrato';

/** Diz se é um objeto escrito com chaves, e não a instância de uma classe. */
export function ehObjetoSimples(valor: unknown): valor is Record<string, unknown> {
  if (typeof valor !== 'object' || valor === null) return false;
  return Object.getPrototypeOf(valor) === Object.prototype;
}

/** Diz se é um dos valores marcados com `$`. */
export function ehEspecial(valor: Valor): valor is Especial {
  return ehObjetoSimples(valor) && '$' in valor;
}

/** Os valores que estão dentro deste, no retrato. */
export function conteudoDe(valor: Valor): readonly Valor[] {
  if (typeof valor !== 'object' || valor === null) return [];
  if (!ehEspecial(valor)) return Object.values(valor);
  if (valor.$ === 'conjunto') return valor.itens;
  if (valor.$ === 'mapa') return valor.pares.flat();
  if (valor.$ === 'objeto') return Object.values(valor.campos);
  return valor.$ === 'entidade' ? Object.values(valor.entidade.campos) : [];
}

/** Diz se tem `x` e `y` inteiros. */
export function ehPosicao(valor: unknown): valor is Posicao {
  return ehObjetoSimples(valor) && Number.isInteger(valor.x) && Number.isInteger(valor.y);
}

/** Diz se é só um `x` e um `y`. Uma posição vale pelo que diz, e não importa quem mais a guarda. */
export function ehSoPosicao(valor: unknown): valor is Posicao {
  return ehPosicao(valor) && Object.keys(valor).length === 2;
}

/** Diz se é a instância de uma classe escrita por alguém, e não de uma do próprio JavaScript. */
export function ehInstancia(objeto: object): boolean {
  const comum = Object.prototype.toString.call(objeto) === '[object Object]';
  return comum && !ehObjetoSimples(objeto) && Object.getPrototypeOf(objeto) !== null;
}

/** O tipo de um valor, pronto para entrar em uma frase. */
export function descreverTipo(valor: unknown): string {
  if (valor === undefined || valor === null) return 'nada';
  if (typeof valor === 'number') return Number.isFinite(valor) ? 'um número' : String(valor);
  if (typeof valor === 'string') return 'um texto';
  if (typeof valor === 'boolean') return 'true ou false';
  if (typeof valor === 'function') return 'uma função';
  if (typeof valor !== 'object') return `um ${typeof valor}`;
  if (Array.isArray(valor)) return 'uma lista';
  if (valor instanceof Entidade) return 'uma entidade';
  if (ehObjetoSimples(valor)) return ehPosicao(valor) ? 'uma posição' : 'um objeto';
  if (valor instanceof Set) return 'um Set';
  return valor instanceof Map ? 'um Map' : 'um objeto de outra classe';
}

/** Diz se o valor é do tipo do inicial. Um campo que começa vazio aceita qualquer coisa. */
export function tipoCombina(valor: unknown, inicial: unknown): boolean {
  if (inicial === undefined || inicial === null) return true;
  return descreverTipo(valor) === descreverTipo(inicial);
}

/**
 * Diz se um campo continua como nasceu, e por isso não precisa ser salvo.
 *
 * @param valor - O que ele guarda agora.
 * @param inicial - O que guarda em uma entidade recém-criada.
 * @param visitados - Recebe os objetos que foram comparados.
 */
export function continuaIgual(valor: unknown, inicial: unknown, visitados?: object[]): boolean {
  const iguais = (agora: unknown, antes: unknown, nivel: number): boolean => {
    if (Object.is(agora, antes)) return true;
    // Cada instância tem a sua cópia de uma função-flecha, mas o código é o mesmo.
    if (typeof agora === 'function') return String(agora) === String(antes);
    if (typeof agora !== 'object' || typeof antes !== 'object' || !agora || !antes) return false;
    if (agora.constructor !== antes.constructor || agora instanceof Entidade) return false;
    if (nivel > 20 || visitados?.includes(agora)) return false;

    if (!ehSoPosicao(agora)) (visitados ??= []).push(agora);
    const [partes, antigas] = [abrir(agora), abrir(antes)];
    return (
      partes.length === antigas.length &&
      partes.every((parte, i) => iguais(parte, antigas[i], nivel + 1))
    );
  };
  return iguais(valor, inicial, 0);
}

function abrir(objeto: object): unknown[] {
  if (Array.isArray(objeto)) return objeto;
  if (objeto instanceof Set || objeto instanceof Map) return [...objeto];
  // Uma data, por exemplo, não tem campos à mostra: só o valueOf revela que ela mudou.
  const valor: unknown = ehObjetoSimples(objeto) ? objeto : objeto.valueOf?.();
  return valor === objeto ? [...Object.keys(objeto), ...Object.values(objeto)] : [valor];
}

/** O JSON dos dados, com as chaves em ordem alfabética: dados iguais dão sempre o mesmo texto. */
export function textoCanonico(dados: unknown): string {
  if (Array.isArray(dados)) return `[${dados.map(textoCanonico).join()}]`;
  if (!ehObjetoSimples(dados)) return JSON.stringify(dados) ?? 'null';
  const chaves = Object.keys(dados).filter((chave) => dados[chave] !== undefined);
  const pares = chaves
    .sort()
    .map((chave) => `${JSON.stringify(chave)}:${textoCanonico(dados[chave])}`);
  return `{${pares.join()}}`;
}
