import { setImmediate as darAVez } from 'node:timers/promises';
import { mediana } from './tabela';

/** Quantas vezes cada comparação é feita, fora a primeira, que só aquece o compilador. */
const RODADAS = 7;

/** Os milissegundos de processador de uma tarefa. Não contam a espera por outros programas. */
export function custoDe(tarefa: () => void): number {
  const antes = process.cpuUsage();
  tarefa();
  const { user, system } = process.cpuUsage(antes);
  return (user + system) / 1000;
}

/** Faz as medidas em rodízio, para que todas peguem a máquina do mesmo jeito. Dá a mediana de cada. */
export async function revezar(...medidas: (() => number)[]): Promise<number[]> {
  const amostras = medidas.map((): number[] => []);
  for (let rodada = 0; rodada <= RODADAS; rodada++) {
    for (const [i, medir] of medidas.entries()) {
      await darAVez();
      amostras[i].push(medir());
    }
  }
  return amostras.map((valores) => mediana(valores.slice(1)));
}
