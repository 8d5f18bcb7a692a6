// O português da busca. As regras valem sem acentos, porque é assim que muita gente digita.

/** As palavras que montam a pergunta, mas não dizem o assunto dela. */
const VAZIAS = new Set(
  `a o as os um uma uns umas ao aos de do da dos das em no na nos nas num numa por pelo pela pelos
  pelas para pra pro com sem sobre entre ate e ou mas se que porque pq como onde quando qual quais
  quem quanto quanta quantos quantas eu me meu minha meus minhas voce vc seu sua seus suas ele ela
  eles elas dele dela esse essa isso este esta isto aqui la ja nao so mais muito tambem ser sao foi
  estou estao ta tem ter tenho ha vai vou faz faco fazer fiz quero queria posso pode preciso consigo
  serve servem significa funciona funcionam`.split(/\s+/),
);

/** As terminações que não mudam o assunto. De cada grupo, vale a primeira que servir. */
const FLEXOES: readonly (readonly (readonly [RegExp, string])[])[] = [
  // O plural: itens, goblins, funções, variáveis, cores, salas.
  [
    [/ns?$/, 'm'],
    [/[oa]es$/, 'ao'],
    [/(..[ae])is$/, '$1l'],
    [/(..[rz])es$/, '$1'],
    [/(...)s$/, '$1'],
  ],
  // O gênero e o verbo: nova e novo; instalar, instalo, instalando, instalado e instalação.
  [
    [/(..)(acao|[aei]ndo|[ai]d[oa]|[aei]ram)$/, '$1'],
    [/(..)([aei]r|[ae]m|[eio]u|ei|[aeio])$/, '$1'],
  ],
];

/** Parte um texto em palavras. Nas posições ímpares vem o que havia entre elas. */
export function partir(texto: string): string[] {
  return texto.split(/([^\p{Letter}\p{Mark}\p{Number}]+)/u);
}

/** O site repete muito as suas palavras, e a página de busca lê todas ao abrir. */
const conhecidas = new Map<string, string | undefined>();

/** O que as formas de uma palavra têm em comum. De uma palavra vazia ou de um sinal, nada. */
export function radical(palavra: string): string | undefined {
  if (!conhecidas.has(palavra)) conhecidas.set(palavra, reduzir(palavra));
  return conhecidas.get(palavra);
}

function reduzir(palavra: string): string | undefined {
  const simples = palavra
    .normalize('NFD')
    .replace(/[^\p{Letter}\p{Number}]/gu, '')
    .toLowerCase();
  if (!simples || VAZIAS.has(simples)) return undefined;
  return FLEXOES.reduce((resto, grupo) => {
    const regra = grupo.find(([terminacao]) => terminacao.test(resto));
    return regra ? resto.replace(...regra) : resto;
  }, simples);
}
