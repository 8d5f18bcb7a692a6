import type { Projeto } from '../../bancada/projeto/Projeto';
import { CAPITULOS, PASTAS_DO_JOGO } from '../Fonte';

const PALAVRA = /[\p{L}\p{N}_$]+/gu;
/** Um comentário ou um texto, em um arquivo ou em uma linha de `diff`. */
const NAO_E_CODIGO = /(\/\/.*|\/\*.*|^[ +-]*\*.*|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`[^`]*`)/m;
const CERCA = /(^`{3,}(?:ts|diff) .*\n[\s\S]*?^`{3,}$)/m;

/** Um nome como `vidaMaxima` não é palavra de ninguém: onde aparece, é o do código. */
export function ehComposto(nome: string): boolean {
  return /^.+[A-Z_]/.test(nome) && nome !== nome.toUpperCase().replaceAll('_', '');
}

/**
 * Troca um nome no código e no texto. Um nome composto muda em todo o repositório. Uma palavra
 * comum, como `vida`, só muda no jogo e nos capítulos, e só onde é código ou está entre crases.
 */
export function renomear(repositorio: Projeto, de: string, para: string): Projeto {
  const emTudo = (texto: string): string =>
    texto.replace(PALAVRA, (palavra) => (palavra === de ? para : palavra));
  const entreCrases = (texto: string): string => texto.replace(/`[^`\n]*`/g, emTudo);
  const noTexto = (texto: string): string =>
    texto.startsWith('`') ? texto.replace(/\$\{.*?\}/g, emTudo) : entreCrases(texto);
  const noCodigo = (codigo: string): string => alternar(codigo, NAO_E_CODIGO, emTudo, noTexto);
  const noBloco = (bloco: string): string => bloco.replace(/(?<=\n)[\s\S]*(?=\n)/, noCodigo);

  const trocar = (arquivo: string, texto: string): string => {
    if (!texto.includes(de)) return texto;
    if (ehComposto(de))
      return /\.(ts|js|md|svg)$|capitulo\.json$/.test(arquivo) ? emTudo(texto) : texto;
    const pastas = [...PASTAS_DO_JOGO, CAPITULOS, 'verificacoes/'];
    if (!pastas.some((pasta) => arquivo.startsWith(pasta))) return texto;
    if (arquivo.endsWith('.md')) return alternar(texto, CERCA, entreCrases, noBloco);
    if (arquivo.endsWith('.ts')) return noCodigo(texto);
    return texto.replace(/(?<="(?:certo|errado)": ").*(?=")/g, noCodigo);
  };
  return new Map([...repositorio].map(([arquivo, texto]) => [arquivo, trocar(arquivo, texto)]));
}

/** Trata de um jeito o que está fora do padrão, e de outro o que está dentro. */
function alternar(
  texto: string,
  padrao: RegExp,
  fora: (parte: string) => string,
  dentro: (parte: string) => string,
): string {
  return texto
    .split(padrao)
    .map((parte, i) => (i % 2 === 0 ? fora : dentro)(parte))
    .join('');
}

/** Os nomes e os sinais de um código, em ordem, sem os comentários nem os textos. */
export function simbolosDe(codigo: string): string[] {
  const soCodigo = alternar(codigo, NAO_E_CODIGO, String, () => ' ');
  return soCodigo.match(/[\p{L}\p{N}_$]+|\S/gu) ?? [];
}
