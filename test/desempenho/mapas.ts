import { Revisao } from '../../controller/arquivos/Revisao';
import { revisarSala } from '../../controller/arquivos/lerSala';
import { textoDoMapa } from '../../controller/arquivos/textoDoMapa';
import { lerMapa } from '../../controller/fliperama/Formato';
import { CARTUCHOS } from '../../src/fliperama/cartuchos';
import { carregarCatalogo } from '../../src/wumboss/conteudo';
import { custoDe, revezar } from './processador';
import { numero, type Linha } from './tabela';

/** 98 × 98 são dez vezes as casas de 31 × 31, e quase o maior mapa que se aceita. */
const LADOS = [31, 98];
/** Cada amostra lê o mapa até somar tantas casas: uma leitura só seria curta demais para medir. */
const CASAS_POR_AMOSTRA = 200_000;
const META = 12;

/** Os símbolos de cada formato. O arquivo do jogo `espaco` só tem ajustes, e nenhuma casa. */
const FORMATOS = [
  { jogo: 'wumboss', nome: 'sala', parede: 'P', chao: '_', unicos: '@>', soltos: 'gf', entre: ',' },
  { jogo: 'pacgo', nome: 'labirinto', parede: '#', chao: '.', unicos: 'G', soltos: 'FP' },
  { jogo: 'cobrinha', nome: 'tabuleiro', parede: '#', chao: '.', unicos: '..>', soltos: '..' },
  { jogo: 'ervas', nome: 'jardim', parede: '1', chao: '0', unicos: 'PE', soltos: 'FC' },
];

/** Um corredor em zigue-zague, que é o caminho mais longo de conferir, com peças espalhadas. */
function desenhar({ parede, chao, unicos, soltos, entre = '' }, lado: number): Uint8Array {
  const simbolo = (x: number, y: number): string => {
    if (Math.min(x, y) === 0 || Math.max(x, y) === lado - 1) return parede;
    if (y % 3 === 0) return x === (y % 2 === 0 ? 1 : lado - 2) ? chao : parede;
    if (y === 1) return unicos[x - 1] ?? chao;
    return (y % 3 === 2 && soltos[(x + y) % 10]) || chao;
  };
  const indices = [...Array(lado).keys()];
  const linhas = indices.map((y) => indices.map((x) => simbolo(x, y)).join(entre));
  return new TextEncoder().encode(`${linhas.join('\n')}\n`);
}

/** O leitor de um jogo, dos bytes ao mapa conferido. Um mapa recusado lança um erro. */
function leitorDe(jogo: string): (bytes: Uint8Array) => unknown {
  const formato = CARTUCHOS.find(({ id }) => id === jogo)?.formato;
  if (formato) return (bytes) => lerMapa(formato, bytes, new Revisao(jogo));
  const catalogo = carregarCatalogo();
  return (bytes) => revisarSala(textoDoMapa(bytes, new Revisao(jogo)), catalogo, new Revisao(jogo));
}

/** Compara, em cada formato, a leitura de um mapa com a de outro que tem dez vezes as casas. */
export async function medirMapas(): Promise<Linha[]> {
  const linhas: Linha[] = [];
  for (const formato of FORMATOS) {
    const ler = leitorDe(formato.jogo);
    const [base, maior] = await revezar(
      ...LADOS.map((lado) => {
        const bytes = desenhar(formato, lado);
        const vezes = Math.ceil(CASAS_POR_AMOSTRA / lado ** 2);
        const lerTodas = () => {
          for (let i = 0; i < vezes; i++) ler(bytes);
        };
        return () => custoDe(lerTodas) / vezes;
      }),
    );
    linhas.push({
      medida: `Ler 10× as casas: ${formato.nome} (${formato.jogo})`,
      valor: `${numero(maior / base, 1)}× (${numero(maior, 1)} ms contra ${numero(base, 2)} ms)`,
      meta: `≤ ${META}×`,
      cumpriu: maior / base <= META,
    });
  }
  return linhas;
}
