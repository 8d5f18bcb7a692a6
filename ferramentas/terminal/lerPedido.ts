import { parseArgs } from 'node:util';
import { citar, maisParecida } from '../../controller/palavras';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import type { Pedido, Subcomando } from '../../src/cli/Subcomando';

/** Confere as palavras da linha de comando contra o que o subcomando aceita. */
export function lerPedido(palavras: readonly string[], subcomando: Subcomando): Pedido {
  const aceitas = new Map(Object.entries(subcomando.opcoes));
  const tipos = [...aceitas].map(
    ([nome, { valor }]) => [nome, { type: valor ? 'string' : 'boolean' }] as const,
  );
  // No modo estrito, o Node reclamaria por conta própria, em inglês.
  const { tokens, positionals: argumentos } = parseArgs({
    args: [...palavras],
    options: Object.fromEntries(tipos),
    strict: false,
    tokens: true,
  });

  const opcoes = new Map<string, string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name: nome, value: valor, inlineValue: colado } = token;
    const opcao = aceitas.get(nome);
    if (!opcao) throw opcaoDesconhecida(palavras[token.index] ?? nome, [...aceitas.keys()]);
    if (opcoes.has(nome)) throw new ErroDeOpcao(`A opção --${nome} aparece duas vezes.`);
    if (opcao.valor && (valor === undefined || (!colado && valor.startsWith('--')))) {
      throw new ErroDeOpcao(`Falta o valor da opção: --${nome} ${opcao.valor}.`);
    }
    if (!opcao.valor && colado) throw new ErroDeOpcao(`A opção --${nome} não leva valor.`);
    opcoes.set(nome, valor ?? '');
  }

  const faltando = subcomando.argumentos[argumentos.length];
  if (faltando && !faltando.startsWith('[')) throw new ErroDeOpcao(`Falta dizer ${faltando}.`);
  const sobrando = argumentos[subcomando.argumentos.length];
  if (sobrando !== undefined) {
    throw new ErroDeOpcao(
      `Sobrou ${citar(sobrando)}. Se um nome tem espaços, ponha-o entre aspas.`,
    );
  }
  return { argumentos, opcoes };
}

/** O valor de uma opção numérica, ou `undefined` se ela não foi dada. */
export function lerInteiro(
  { opcoes }: Pedido,
  nome: string,
  minimo: number,
  maximo: number,
): number | undefined {
  const texto = opcoes.get(nome);
  if (texto === undefined) return undefined;
  const numero = /^\d+$/.test(texto) ? Number(texto) : NaN;
  if (numero >= minimo && numero <= maximo) return numero;
  throw new ErroDeOpcao(
    `A opção --${nome} pede um número inteiro de ${minimo} a ${maximo}, e não ${citar(texto)}.`,
  );
}

function opcaoDesconhecida(digitada: string, nomes: readonly string[]): ErroDeOpcao {
  const parecida = maisParecida(digitada.replace(/^-+|=.*/g, '').toLowerCase(), nomes);
  const sugestao = parecida ? ` Você quis dizer --${parecida}?` : '';
  return new ErroDeOpcao(`Não conheço a opção ${citar(digitada)}.${sugestao}`);
}
