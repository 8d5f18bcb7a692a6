import MarkdownIt from 'markdown-it';
import { mudar, type Projeto } from '../bancada/projeto/Projeto';

/** Um bloco de código do texto, com o que a sua primeira linha diz dele. */
export interface Bloco {
  readonly linguagem: string;
  /** Só `arquivo` e `apagar` são passos. */
  readonly papel: 'arquivo' | 'apagar' | 'solucao' | 'exemplo' | 'nenhum';
  readonly arquivo: string;
  readonly conteudo: string;
}

const leitor = new MarkdownIt({ html: true });

/** Entende uma abertura como `diff arquivo=model/x.ts`. */
export function lerBloco(abertura: string, conteudo: string): Bloco {
  const [linguagem = '', marca = ''] = abertura.trim().split(/\s+/);
  const [, papel, arquivo = ''] = /^(arquivo|apagar|solucao)=(.+)$/.exec(marca) ?? [];
  const semArquivo = marca === 'exemplo' ? marca : 'nenhum';
  return { linguagem, papel: (papel ?? semArquivo) as Bloco['papel'], arquivo, conteudo };
}

/** Os blocos de um texto em Markdown, na ordem, com a linha em que cada um começa. */
export function lerBlocos(texto: string): (Bloco & { linha: number })[] {
  return leitor
    .parse(texto, {})
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => ({ ...lerBloco(info, content), linha: (map?.[0] ?? 0) + 1 }));
}

/** Os trechos de um bloco `diff`, cada um com as suas linhas ainda com o sinal. */
export function trechosDoDiff(conteudo: string): string[][] {
  // Editores costumam tirar o espaço que sobra em uma linha de contexto vazia.
  return conteudo.split(/^@@\n/m).map((trecho) => emLinhas(trecho).map((linha) => linha || ' '));
}

/**
 * Faz o que o bloco manda, ao pé da letra, como quem segue o texto.
 * @throws Error se o bloco não diz, sem ambiguidade, o que fazer.
 */
export function aplicarBloco(projeto: Projeto, bloco: Bloco): Projeto {
  const { arquivo, conteudo, linguagem, papel } = bloco;
  const inteiro = linguagem !== 'diff' && papel !== 'apagar';
  if (inteiro) return mudar(projeto, new Map([[arquivo, conteudo]]));

  const atual = projeto.get(arquivo);
  if (atual === undefined) throw new Error(`${arquivo} não existe neste ponto.`);
  const novo = papel === 'apagar' ? undefined : aplicarDiff(atual, conteudo);
  return mudar(projeto, new Map([[arquivo, novo]]));
}

/**
 * Aplica os trechos de um `diff`, um depois do outro.
 * @throws Error se as linhas antigas de um trecho não aparecem exatamente uma vez.
 */
export function aplicarDiff(texto: string, diff: string): string {
  const linhas = emLinhas(texto);
  for (const trecho of trechosDoDiff(diff)) {
    const semSinal = trecho.find((linha) => !/^[ +-]/.test(linha));
    if (semSinal) throw new Error(`a linha "${semSinal}" não começa com espaço, + ou -.`);
    const antigas = ladoDoTrecho(trecho, '-');
    const lugares = [...linhas.keys()].filter((inicio) =>
      antigas.every((linha, indice) => linhas[inicio + indice] === linha),
    );
    const [onde] = lugares;
    if (onde === undefined || lugares.length > 1 || antigas.length === 0) {
      const inicio = antigas[0] ?? '';
      throw new Error(`o trecho "${inicio}" aparece ${lugares.length} vezes, e não uma só.`);
    }
    linhas.splice(onde, antigas.length, ...ladoDoTrecho(trecho, '+'));
  }
  return linhas.map((linha) => `${linha}\n`).join('');
}

/** As linhas de um trecho como eram (`-`) ou como ficam (`+`), sem os sinais. */
export function ladoDoTrecho(trecho: readonly string[], sinal: '+' | '-'): string[] {
  return trecho.filter(([s]) => s === ' ' || s === sinal).map((linha) => linha.slice(1));
}

/** As linhas de um texto, sem a vazia que viria depois da última quebra. */
export function emLinhas(texto: string): string[] {
  return texto === '' ? [] : texto.replace(/\n$/, '').split('\n');
}
