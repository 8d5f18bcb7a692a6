import type { Posicao } from '../../model/nucleo/Posicao';
import { maisComum } from '../arquivos/recortarSala';
import type { Lugar, Revisao } from '../arquivos/Revisao';

/** Quantas casas um mapa pode ter em cada lado. */
export const MAIOR_LADO = 500;

/** Uma casa, com o lugar dela no jardim e no arquivo, que diferem quando há margens. */
export interface Casa extends Lugar, Posicao {
  /** O que está escrito nela. */
  readonly simbolo: string;
}

/** Separa o texto em casas, deixando de fora as linhas em branco e os espaços em volta. */
export function recortarMapa(texto: string, revisao: Revisao): Casa[][] {
  const desenho: Casa[][] = [];
  let anterior = 0;
  const linhas = texto.replace(/^\uFEFF/, '').split(/\r{0,2}\n|\r/);

  for (const [indice, escrita] of linhas.entries()) {
    const simbolos = [...escrita.trim()];
    if (simbolos.length === 0) continue;
    const linha = indice + 1;
    const coluna = escrita.length - escrita.trimStart().length + 1;
    const y = desenho.length;

    if (y === MAIOR_LADO || simbolos.length > MAIOR_LADO) {
      const lugar = { linha, coluna: y === MAIOR_LADO ? coluna : coluna + MAIOR_LADO };
      revisao.desistir(lugar, `O mapa passa de ${MAIOR_LADO} casas de lado, que é o limite.`);
    }
    if (y > 0 && linha > anterior + 1) {
      const mensagem = 'Pulei uma linha em branco no meio do mapa. Apague-a.';
      revisao.aviso({ linha: anterior + 1, coluna: 1 }, mensagem);
    }
    desenho.push(simbolos.map((simbolo, x) => ({ simbolo, x, y, linha, coluna: coluna + x })));
    anterior = linha;
  }
  return desenho;
}

/** Confere que todas as linhas têm o mesmo tamanho, e diz se têm. */
export function conferirRetangulo(desenho: readonly Casa[][], revisao: Revisao): boolean {
  // A largura certa é a da maioria: assim o erro aponta a linha torta, e não todas as outras.
  const largura = maisComum(desenho.map((fileira) => fileira.length));
  for (const fileira of desenho) {
    const ultima = fileira.at(-1);
    if (!ultima || fileira.length === largura) continue;
    revisao.erro(
      fileira[largura] ?? { linha: ultima.linha, coluna: ultima.coluna + 1 },
      `O mapa deve ser um retângulo, mas a largura desta linha é ${fileira.length}, ` +
        `e a das outras é ${largura}.`,
    );
  }
  return desenho.every((fileira) => fileira.length === largura);
}
