import { DIRECOES } from '../../grade/Direcao';
import { distancia, vizinha } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sorteio } from '../../nucleo/Sorteio';
import { MARCAS } from '../Planta';
import { Decorador } from './Decorador';
import type { Dificuldade } from './Dificuldade';
import { acharSoleira, centroDe } from './escavar';
import type { Projeto } from './Projeto';
import { ehBeco, type Ponto } from './Ponto';

/** Prepara a sala inicial, sem perigos e com os itens à vista. Devolve a casa em que o herói cai. */
export function povoarInicio(
  projeto: Projeto,
  itens: readonly string[],
  sorteio: Sorteio,
): Posicao {
  const { esboco } = projeto;
  const centro = centroDe(esboco);
  const queda = esboco.vazias.reduce((a, b) =>
    distancia(b, centro) < distancia(a, centro) ? b : a,
  );
  const decorador = new Decorador(esboco, [queda, ...soleirasDe(projeto)], sorteio);
  for (const item of itens) decorador.deixarPertoDe(queda, item);
  decorador.largar(MARCAS.item);
  return queda;
}

/** Enche uma sala comum: primeiro o terreno, depois os itens e, por fim, quem os guarda. */
export function povoarSala(
  projeto: Projeto,
  itens: readonly string[],
  covil: Ponto,
  dificuldade: Dificuldade,
  sorteio: Sorteio,
): void {
  const { esboco, ponto, portas, forma } = projeto;
  const decorador = new Decorador(esboco, soleirasDe(projeto), sorteio);
  const area = esboco.vazias.length;
  // A sobra da divisão vira chance: 2,3 dá quase sempre 2, e às vezes 3.
  const umACada = (casas: number): number =>
    Math.floor((area + sorteio.inteiro(0, casas - 1)) / casas);

  for (const { destino, soleira } of portas) if (destino === covil) decorador.empestear(soleira);
  for (let perigos = umACada(dificuldade.casasPorPerigo); perigos > 0; perigos--) {
    if (sorteio.inteiro(1, 2) === 1) decorador.cavarPoco();
    else decorador.derramarVeneno();
  }
  if (sorteio.inteiro(1, 4) === 1) decorador.pendurarMorcegos();

  for (const item of itens) decorador.esconder(item);
  decorador.largar(MARCAS.item);
  if (ehBeco(ponto)) decorador.largar(MARCAS.item);

  // Perto do começo o herói ainda está mal armado, e as salas são mais vazias.
  const teto = Math.min(dificuldade.inimigosPorSala, ponto.portas + 1);
  const inimigos = Math.min(teto, umACada(dificuldade.casasPorInimigo));
  decorador.alojar(MARCAS.inimigo);
  if (inimigos > 1) decorador.alojar(forma.morador);
  for (let i = 2; i < inimigos; i++) decorador.alojar(MARCAS.inimigo);
  if (ehBeco(ponto) && ponto.portas > 1 && sorteio.inteiro(1, 3) === 1) decorador.alojar('mimico');
}

/** Põe o chefe no meio da sala dele, e a saída em uma parede sem porta. */
export function povoarCovil(projeto: Projeto, sorteio: Sorteio): void {
  const { esboco, portas, forma } = projeto;
  const lado =
    DIRECOES.find((direcao) => portas.every((porta) => porta.lado !== direcao)) ?? 'norte';
  esboco.pintar(vizinha(acharSoleira(esboco, lado), lado), 'saida');
  esboco.pintar(centroDe(esboco), forma.morador);
  const decorador = new Decorador(esboco, soleirasDe(projeto), sorteio);
  for (const item of ['flecha', 'cogumelo']) decorador.esconder(item);
}

function soleirasDe({ portas }: Projeto): Posicao[] {
  return portas.map(({ soleira }) => soleira);
}
