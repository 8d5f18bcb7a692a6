/** A comparação de `toEqual`: olha o conteúdo, e não liga para a classe nem para campos `undefined`. */
export function iguais(a: unknown, b: unknown, abertos: readonly [object, object][] = []): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const especie = (valor: object): string => Object.prototype.toString.call(valor);
  if (especie(a) !== especie(b)) return false;
  if (a instanceof Date) return Object.is(Number(a), Number(b));
  if (a instanceof RegExp) return String(a) === String(b);
  if (a instanceof Error && (a.constructor !== b.constructor || String(a) !== String(b)))
    return false;

  // Em um ciclo, os dois lados precisam voltar ao mesmo ponto.
  const repetido = abertos.find(([x, y]) => x === a || y === b);
  if (repetido) return repetido[0] === a && repetido[1] === b;
  const comparar = (x: unknown, y: unknown): boolean => iguais(x, y, [...abertos, [a, b]]);

  if (a instanceof Set || a instanceof Map) {
    const [destes, daqueles] = [[...a], [...(b as Iterable<unknown>)]];
    return (
      destes.length === daqueles.length && destes.every((x) => daqueles.some((y) => comparar(x, y)))
    );
  }
  if (Array.isArray(a) && a.length !== Reflect.get(b, 'length')) return false;
  const chaves = new Set([...camposDe(a), ...camposDe(b)]);
  const proprio = (valor: object, chave: PropertyKey): unknown =>
    Object.hasOwn(valor, chave) ? Reflect.get(valor, chave) : undefined;
  return [...chaves].every((chave) => comparar(proprio(a, chave), proprio(b, chave)));
}

function camposDe(valor: object): PropertyKey[] {
  return Reflect.ownKeys({ ...valor });
}
