import { comAba, comNavegador, JOGO, NUA } from './abas';
import { baixados, pesar } from './pesar';
import { numero, type Linha } from './tabela';

const META = 1.7;
const JOGOS = ['wumboss', 'cobrinha', 'pacgo', 'ervas', 'espaco'];
const kB = (bytes: number) => `${numero(bytes / 1000)} kB`;

/** Compara o que se baixa para abrir uma partida de cada jogo com o que se baixa da página nua. */
export function medirPeso(): Promise<Linha[]> {
  return comNavegador(async (navegador) => {
    const medir = (endereco: string) =>
      comAba(navegador, async ({ pagina }) => pesar(await baixados(pagina, endereco)));
    const nua = await medir(NUA);
    const linhas: Linha[] = [];
    for (const jogo of JOGOS) {
      const peso = await medir(`${JOGO}#jogo=${jogo}&semente=abc`);
      linhas.push({
        medida: `Baixar o jogo ${jogo}, em gzip, com as fontes`,
        valor: `${numero(peso / nua, 2)}× (${kB(peso)} contra ${kB(nua)})`,
        meta: `≤ ${numero(META, 1)}×`,
        cumpriu: peso <= META * nua,
      });
    }
    return linhas;
  });
}
