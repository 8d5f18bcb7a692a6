import type { Aventura, SalaDaAventura, Verbete } from '../../../model/wumboss/Aventura';
import type { Meta } from '../../../model/wumboss/Enredo';
import { lerRotulo, ROTULOS, type Rotulo } from './linhas';

/** Começa por uma palavra e tem outra: não passa por legenda, por comentário nem por desenho. */
const FRASE = /^\p{L}\p{Ll}+,? \p{L}.{20}/u;

/** O texto do arquivo de uma aventura. Lido de novo, dá a mesma aventura. */
export function escreverAventura(aventura: Aventura): string {
  const { titulo, heroi, historia, objetivo, meta, final, salas } = aventura;
  const blocos = [
    [...rotular('aventura', titulo), ...rotular('heroi', heroi)],
    escreverParagrafos('historia', historia),
    [...rotular('objetivo', objetivo), ...rotular('meta', meta && escreverMeta(meta))],
    escreverParagrafos('final', final),
    ...salas.map(escreverSala),
  ];
  const escritos = blocos.filter((linhas) => linhas.length > 0).map((linhas) => linhas.join('\n'));
  return `${escritos.join('\n\n')}\n`;
}

function escreverSala({ nome, texto, linhas, legenda }: SalaDaAventura): string[] {
  return [
    `${ROTULOS.sala}: ${emUmaLinha(nome)}`,
    ...rotular('texto', texto),
    ...linhas,
    ...Object.entries(legenda).map(
      ([simbolo, verbete]) => `${simbolo}: ${escreverVerbete(verbete)}`,
    ),
  ];
}

/** O que vai depois dos dois-pontos, em uma linha da legenda. */
export function escreverVerbete(verbete: Verbete): string {
  if (verbete.tipo === 'porta') {
    return `porta ${verbete.trancada ? 'trancada ' : ''}para ${emUmaLinha(verbete.para)}`;
  }
  const alvos = verbete.liga.map(({ simbolo, sala }) =>
    sala === undefined ? simbolo : `${simbolo} em ${emUmaLinha(sala)}`,
  );
  return alvos.length > 0 ? `${verbete.id} liga ${alvos.join(', ')}` : verbete.id;
}

function escreverMeta(meta: Meta): string {
  return 'alvo' in meta ? `${meta.tipo} ${meta.alvo}` : meta.tipo;
}

/** O parágrafo que poderia ser tomado por outra coisa repete o rótulo. */
function escreverParagrafos(rotulo: Rotulo, paragrafos: readonly string[]): string[] {
  return paragrafos
    .map(emUmaLinha)
    .filter(Boolean)
    .flatMap((texto, indice) => {
      if (indice === 0) return rotular(rotulo, texto);
      const ehFrase = FRASE.test(texto) && !lerRotulo({ texto, linha: 1, coluna: 1 });
      return ['', ...(ehFrase ? [texto] : rotular(rotulo, texto))];
    });
}

function rotular(rotulo: Rotulo, texto = ''): string[] {
  const linha = emUmaLinha(texto);
  return linha ? [`${ROTULOS[rotulo]}: ${linha}`] : [];
}

function emUmaLinha(texto: string): string {
  return texto.replace(/[\p{Control}\s]+/gu, ' ').trim();
}
