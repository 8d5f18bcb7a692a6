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

/** Diz se tem `x` e `y` inteiros. */
export function ehPosicao(valor: unknown): valor is Posicao {
  return ehObjetoSimples(valor) && Number.isInteger(valor.x) && Number.isInteger(valor.y);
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

/** Diz se um campo continua como nasceu, e por isso não precisa ser salvo. */
export function continuaIgual(valor: unknown, inicial: unknown, nivel = 0): boolean {
  if (Object.is(valor, inicial)) return true;
  // Cada instância tem a sua cópia de uma função-flecha, mas o código é o mesmo.
  if (typeof valor === 'function') return String(valor) === String(inicial);
  if (typeof valor !== 'object' || typeof inicial !== 'object' || !valor || !inicial) return false;
  if (valor.constructor !== inicial.constructor || valor instanceof Entidade) return false;
  if (nivel > 20) return false;

  const [agora, antes] = [abrir(valor), abrir(inicial)];
  return (
    agora.length === antes.length &&
    agora.every((parte, i) => continuaIgual(parte, antes[i], nivel + 1))
  );
}

function abrir(objeto: object): unknown[] {
  if (Array.isArray(objeto)) return objeto;
  if (objeto instanceof Set || objeto instanceof Map) return [...objeto];
  // Uma data, por exemplo, não tem campos à mostra: só o valueOf revela que ela mudou.
  const valor: unknown = ehObjetoSimples(objeto) ? objeto : objeto.valueOf?.();
  return valor === objeto ? [...Object.keys(objeto), ...Object.values(objeto)] : [valor];
}
