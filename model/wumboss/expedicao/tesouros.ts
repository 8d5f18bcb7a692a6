import type { Sorteio } from '../../nucleo/Sorteio';
import type { Heroi } from '../entidades/herois/Heroi';
import type { Dificuldade } from './Dificuldade';
import { ehBeco, type Ponto } from './Ponto';
import type { Tracado } from './tracado';

/** Um item, e a sala em que ele fica. */
export interface Tesouro {
  /** O id do item. */
  readonly item: string;
  /** A sala. Nunca é a do chefe. */
  readonly ponto: Ponto;
}

/** O básico vem cedo, para ninguém passar a expedição desarmado e tateando no escuro. */
const PRIMEIROS = ['espada', 'mapa', 'capacete'];
/** O que decide a luta com o chefe fica, de preferência, no fim dos becos. */
const PREMIOS = ['armadura', 'elixir', 'arco'];

/** Decide em que sala fica cada item. O que o herói já traz dá lugar a um cogumelo. */
export function repartirTesouros(
  { inicio, meio }: Tracado,
  heroi: Heroi,
  dificuldade: Dificuldade,
  sorteio: Sorteio,
): Tesouro[] {
  const tesouros: Tesouro[] = [];
  const repartir = (itens: readonly string[], pontos: readonly Ponto[]): void =>
    itens.forEach((item, i) => {
      const ponto = pontos[i % pontos.length] ?? inicio;
      tesouros.push({ item: heroi.procurar(item) ? 'cogumelo' : item, ponto });
    });
  const semNada = (ponto: Ponto): boolean => !tesouros.some((outro) => outro.ponto === ponto);
  const becos = meio.filter(ehBeco).reverse();

  repartir(['tocha'], [inicio]);
  repartir(['chave'], becos);
  repartir(PRIMEIROS, meio.filter(semNada));
  const restantes = sorteio.embaralhar(meio.filter((ponto) => semNada(ponto) && !ehBeco(ponto)));
  repartir(sorteio.embaralhar(PREMIOS), [...becos.filter(semNada), ...restantes]);
  const cogumelos = Array.from({ length: dificuldade.cogumelos }, () => 'cogumelo');
  repartir(cogumelos, [...becos.filter(semNada), ...sorteio.embaralhar(meio)]);
  return tesouros;
}
