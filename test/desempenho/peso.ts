import { construirPaginaNua, PASTA_DO_JOGO, PASTA_NUA } from './abas';
import { MAIOR_PESO, pesar } from './pesar';
import { numero, type Linha } from './tabela';

const META = 2;
const kB = (bytes: number) => `${numero(bytes / 1000)} kB`;

/** Compara o peso da página dos cinco jogos com o da página nua. */
export async function medirPeso(): Promise<Linha[]> {
  await construirPaginaNua();
  const [jogo, nua] = [pesar(PASTA_DO_JOGO), pesar(PASTA_NUA)];
  return [
    {
      medida: 'Página dos cinco jogos, em gzip, com as fontes',
      valor: `${numero(jogo / nua, 2)}× (${kB(jogo)} contra ${kB(nua)})`,
      meta: `≤ ${META}×, e ≤ ${kB(MAIOR_PESO)}`,
      cumpriu: jogo <= Math.min(META * nua, MAIOR_PESO),
    },
  ];
}
