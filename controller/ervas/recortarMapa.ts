import { CHAO } from '../../model/ervas/Mapa';
import type { Posicao } from '../../model/nucleo/Posicao';
import { MAIORES_LADOS } from '../arquivos/limites';
import { maisComum } from '../arquivos/recortarSala';
import type { Lugar, Revisao } from '../arquivos/Revisao';
import { recortarDesenho, semEspacos, type Fileira } from '../fliperama/recortarDesenho';

const MAIOR_LADO = MAIORES_LADOS.ervas;
const ALFABETO = { simbolos: '01CEPF', chao: CHAO };
/** O que uma planilha faz com uma fileira de paredes digitada em uma célula só: `1,11111E+14`. */
const NOTACAO_CIENTIFICA = /^\d[.,]\d+E\+\d+$/;

/** Uma casa, com o lugar dela no jardim e no arquivo, que diferem quando há margens. */
export interface Casa extends Lugar, Posicao {
  /** O que está escrito nela. */
  readonly simbolo: string;
}

/** Separa o texto em fileiras, deixando de fora as linhas em branco e os espaços em volta. */
export function recortarMapa(texto: string, revisao: Revisao): Fileira[] {
  const desenho: Fileira[] = [];
  let pulou = false;

  for (const { linha, coluna, letras } of recortarDesenho(texto, ALFABETO, revisao).map(
    semEspacos,
  )) {
    const y = desenho.length;
    if (letras.length === 0) {
      const mensagem = 'Pulei uma linha em branco no meio do mapa. Apague-a.';
      if (!pulou) revisao.aviso({ linha, coluna: 1 }, mensagem);
      pulou = true;
      continue;
    }
    if (y === MAIOR_LADO || letras.length > MAIOR_LADO) {
      const lugar = { linha, coluna: y === MAIOR_LADO ? coluna : coluna + MAIOR_LADO };
      revisao.desistir(lugar, `O mapa passa de ${MAIOR_LADO} casas de lado, que é o limite.`);
    }
    if (NOTACAO_CIENTIFICA.test(letras.join(''))) {
      const conserto = 'Ponha um símbolo em cada célula, ou formate a coluna como texto.';
      revisao.desistir(
        { linha, coluna },
        `A planilha trocou esta linha por um número. ${conserto}`,
      );
    }
    desenho.push({ linha, coluna, letras });
    pulou = false;
  }
  return desenho;
}

/** As casas que passam em um teste, em ordem de leitura. Só elas chegam a virar objetos. */
export function procurar(
  desenho: readonly Fileira[],
  serve: (simbolo: string, x: number, y: number) => boolean,
): Casa[] {
  const casas: Casa[] = [];
  for (const [y, { linha, coluna, letras }] of desenho.entries()) {
    letras.forEach((simbolo, x) => {
      if (serve(simbolo, x, y)) casas.push({ simbolo, x, y, linha, coluna: coluna + x });
    });
  }
  return casas;
}

/** Confere que todas as linhas têm o mesmo tamanho, e diz se têm. */
export function conferirRetangulo(desenho: readonly Fileira[], revisao: Revisao): boolean {
  // A largura certa é a da maioria: assim o erro aponta a linha torta, e não todas as outras.
  const largura = maisComum(desenho.map(({ letras }) => letras.length));
  const tortas = desenho.filter(({ letras }) => letras.length !== largura);
  for (const { linha, coluna, letras } of tortas) {
    revisao.erro(
      { linha, coluna: coluna + Math.min(largura, letras.length) },
      `O mapa deve ser um retângulo, mas a largura desta linha é ${letras.length}, ` +
        `e a das outras é ${largura}.`,
    );
  }
  return tortas.length === 0;
}
