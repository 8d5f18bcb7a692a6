import fc from 'fast-check';

/** Nomes que todo objeto do JavaScript já tem, e que confundem quem o usa como dicionário. */
const HERDADOS = ['__proto__', 'constructor', 'toString', 'length'];

const INTRUSOS = [
  ...'\n\r\t ",;\'#.-_=&%+/\\[]{}<>@019eEPGF\0\u001b\u00a0\u0301\u202e\uFEFFé😀',
  ...HERDADOS,
  ...['\ud83d', '\n\n', '""', 'sep=;\n', '1e999', '-1', '99999999999', '--', '%E0%A4'],
];

const ESTRANHOS = [
  ...[undefined, null, true, -1, 0, 1, 2, 0.5, 1e9, 1e308, '', 'a', '<b>', ...HERDADOS],
  ...[[], [null], [[]], {}, { toString: 1 }, { length: 3 }, JSON.parse('{"__proto__":{"a":1}}')],
];

const alguns = (estrago) => fc.noBias(fc.array(estrago, { minLength: 1, maxLength: 3 }));

/** Em até três lugares, apaga um trecho, enfia um intruso ou repete um trecho de outro lugar. */
function emendar<T>(original: T[], estragos, converter: (intruso: string) => T[]): T[] {
  const partes = [...original];
  for (const [sorte, quantas, novo] of estragos) {
    const deOutroLugar = (de: number) => partes.slice(de % original.length).slice(0, quantas);
    const novas = typeof novo === 'number' ? deOutroLugar(novo) : converter(novo);
    partes.splice(sorte % (partes.length + 1), quantas, ...novas);
  }
  return partes;
}

const estragos = alguns(
  fc.tuple(
    fc.nat(),
    fc.constantFrom(0, 0, 1, 1, 1, 2, 7, 1000),
    fc.oneof(fc.constantFrom('', ...INTRUSOS), fc.nat()),
  ),
);

/** Um destes textos, estragado. */
export const textoEstragado = (...textos: string[]) =>
  fc
    .tuple(fc.constantFrom(...textos), estragos)
    .map(([texto, lista]) => emendar([...texto], lista, (intruso) => [intruso]).join(''));

/** Um destes arquivos, estragado byte a byte, o que também parte letras ao meio. */
export const bytesEstragados = (...arquivos: (string | Uint8Array)[]) =>
  fc.tuple(fc.constantFrom(...arquivos), estragos).map(([arquivo, lista]) => {
    const emBytes = (conteudo) => [...Buffer.from(conteudo)];
    return Uint8Array.from(emendar(emBytes(arquivo), lista, emBytes));
  });

/** Um JSON que continua válido, mas com valores trocados e chaves a mais. */
export const jsonEstragado = (texto: string) =>
  alguns(
    fc.tuple(
      fc.nat(),
      fc.constantFrom(...ESTRANHOS),
      fc.option(fc.constantFrom(...HERDADOS), { freq: 2 }),
    ),
  ).map((trocas) => {
    const dados = JSON.parse(texto);
    const todos = lugares(dados);
    for (const [sorte, estranho, intrusa] of trocas) {
      const [dono, chave] = todos[sorte % todos.length];
      const nome = Array.isArray(dono) ? chave : (intrusa ?? chave);
      Object.defineProperty(dono, nome, { value: estranho, enumerable: true, configurable: true });
    }
    return JSON.stringify(dados);
  });

function lugares(dono): [object, string][] {
  if (typeof dono !== 'object' || !dono) return [];
  return Object.keys(dono).flatMap((chave) => [
    [dono, chave] as [object, string],
    ...lugares(dono[chave]),
  ]);
}
