const MAIS_FUNDO = 3;
const MAIS_ITENS = 30;
const LARGURA = 72;

/** Um valor como ele seria escrito no código: `Heroi { vida: 10, mochila: ['arco'] }`. */
export function mostrar(valor: unknown, dentroDe: readonly unknown[] = []): string {
  if (typeof valor === 'string') return `'${valor.slice(0, 2000).replaceAll('\n', '\\n')}'`;
  if (typeof valor === 'bigint') return `${valor}n`;
  if (typeof valor === 'function') {
    return `[${/^class\b/.test(String(valor)) ? 'classe' : 'função'} ${valor.name || 'sem nome'}]`;
  }
  if (Object.is(valor, -0)) return '-0';
  if (typeof valor !== 'object' || valor === null) return String(valor);
  if (valor instanceof Error || valor instanceof RegExp) return String(valor);
  if (valor instanceof Date) return `Date ${valor.toJSON()}`;
  if (dentroDe.includes(valor)) return '[circular]';

  const classe: string = Object.getPrototypeOf(valor)?.constructor?.name ?? '';
  const nome = ['Object', 'Array', ''].includes(classe) ? '' : `${classe} `;
  const [abre, fecha] = Array.isArray(valor) ? ['[', ']'] : ['{ ', ' }'];
  if (dentroDe.length >= MAIS_FUNDO) return `${nome}${abre}…${fecha}`;

  const partes: string[] = [];
  for (const parte of partesDe(valor, (item) => mostrar(item, [...dentroDe, valor]))) {
    partes.push(partes.length < MAIS_ITENS ? parte : '…');
    if (partes.length > MAIS_ITENS) break;
  }
  const linha = partes.join(', ');
  if (linha === '') return nome + abre.trim() + fecha.trim();
  if (linha.length <= LARGURA) return nome + abre + linha + fecha;
  return `${nome}${abre.trim()}\n${partes.join(',\n').replace(/^/gm, '  ')}\n${fecha.trim()}`;
}

function* partesDe(valor: object, escrever: (item: unknown) => string): Generator<string> {
  if (valor instanceof Map) {
    for (const [chave, item] of valor) yield `${escrever(chave)} => ${escrever(item)}`;
  } else if (Array.isArray(valor) || valor instanceof Set) {
    for (const item of valor) yield escrever(item);
  } else {
    for (const chave of Object.keys(valor)) {
      // Ler um getter rodaria código do jogo, e olhar não pode mudar nada.
      const campo = Object.getOwnPropertyDescriptor(valor, chave);
      yield `${chave}: ${campo?.get ? '[getter]' : escrever(campo?.value)}`;
    }
  }
}
