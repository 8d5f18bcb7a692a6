import type { Direcao } from '../../grade/Direcao';
import { direcaoEntre } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sorteio } from '../../nucleo/Sorteio';
import type { Dificuldade } from './Dificuldade';
import type { Esboco } from './Esboco';
import { acharSoleira, escavar } from './escavar';
import { ARENA, FORMAS_CONSTRUIDAS } from './formas/construidas';
import type { Forma } from './formas/Forma';
import { FORMAS_NATURAIS } from './formas/naturais';
import { concordar, nomearCovil, sortearEpitetos } from './nomes';
import type { Ponto } from './Ponto';
import type { Tracado } from './tracado';

/** O menor e o maior raio de cada porte de sala. O raio 11 por 8 dá uma sala de 25 por 19. */
const PORTES = {
  pequena: { x: [4, 5], y: [3, 4] },
  media: { x: [6, 7], y: [4, 5] },
  grande: { x: [9, 11], y: [7, 8] },
} as const;

/** Uma sala já escavada, com nome e com o lugar das portas, mas ainda por construir. */
export interface Projeto {
  /** O lugar dela no traçado. */
  readonly ponto: Ponto;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** O tipo de sala que ela é. */
  readonly forma: Forma;
  /** O desenho. */
  readonly esboco: Esboco;
  /** As portas: em que parede ficam, diante de que casa, e aonde levam. */
  readonly portas: readonly { lado: Direcao; soleira: Posicao; destino: Ponto }[];
}

/** Dá a cada ponto do traçado uma forma, um tamanho e um nome. Só uma sala é das grandes. */
export function projetarSalas(
  { inicio, meio, covil }: Tracado,
  dificuldade: Dificuldade,
  sorteio: Sorteio,
): Projeto[] {
  const formas = sortearFormas(dificuldade, sorteio);
  const epitetos = sortearEpitetos(sorteio);
  // As duas mais rasas guardam a espada e o mapa, que não podem ser difíceis de achar.
  const maior = sorteio.escolher(meio.slice(2));

  const projetar = (
    ponto: Ponto,
    forma: Forma,
    porte: keyof typeof PORTES,
    nome: string,
  ): Projeto => {
    const { x, y } = PORTES[porte];
    const raio = { x: sorteio.inteiro(x[0], x[1]), y: sorteio.inteiro(y[0], y[1]) };
    const esboco = escavar(forma, raio, sorteio);
    const portas = ponto.ligados.map((destino) => {
      const lado = direcaoEntre(ponto.lugar, destino.lugar);
      return { lado, soleira: acharSoleira(esboco, lado), destino };
    });
    return { ponto, nome, forma, esboco, portas };
  };

  const comuns = [inicio, ...meio].map((ponto, i) => {
    const forma = formas[i] ?? sorteio.escolher(formas);
    const media = forma.espacosa || ponto.ligados.length > 2 || sorteio.inteiro(1, 3) === 1;
    const nome = concordar(
      sorteio.escolher(forma.nomes),
      epitetos[i] ?? sorteio.escolher(epitetos),
    );
    return projetar(ponto, forma, ponto === maior ? 'grande' : media ? 'media' : 'pequena', nome);
  });
  const nome = nomearCovil(sorteio.escolher(ARENA.nomes), sorteio);
  return [...comuns, projetar(covil, ARENA, 'media', nome)];
}

/** Um baralho de formas, para que as salas custem a se repetir. A primeira, a inicial, é seca. */
function sortearFormas({ salasAlagadas }: Dificuldade, sorteio: Sorteio): Forma[] {
  const todas = sorteio.embaralhar([...FORMAS_NATURAIS, ...FORMAS_CONSTRUIDAS]);
  const secas = todas.filter(({ alagada }) => !alagada);
  const alagadas = todas.filter(({ alagada }) => alagada).slice(0, salasAlagadas);
  return [...secas.slice(0, 1), ...sorteio.embaralhar([...secas.slice(1), ...alagadas]), ...secas];
}
