import { setTimeout as esperar } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { comAba, comNavegador, entrar, exigir, NUA, PARTIDA } from './abas';
import { mediana, numero, type Linha } from './tabela';

const META = 0.15;
const AMOSTRAS = 3;
/** Em milissegundos: quanto a página tem para se acalmar, e por quanto tempo é observada. */
const [CALMA, JANELA] = [2000, 4000];

/** Compara o processador que uma partida parada gasta com o que o laço da página nua gasta. */
export function medirRepouso(): Promise<Linha[]> {
  return comNavegador(async (navegador) => {
    const [doJogo, daNua]: number[][] = [[], []];
    for (let i = 0; i < AMOSTRAS; i++) {
      daNua.push(await observar(navegador, NUA));
      doJogo.push(await observar(navegador, PARTIDA));
    }
    const [jogo, nua] = [mediana(doJogo), mediana(daNua)];
    const porCento = (fracao: number, casas = 1) => `${numero(100 * fracao, casas)}%`;
    return [
      {
        medida: 'Processador, enquanto quem joga pensa',
        valor: `${porCento(jogo / nua, 0)} (${porCento(jogo)} de um núcleo contra ${porCento(nua)})`,
        meta: `≤ ${porCento(META, 0)}`,
        cumpriu: jogo <= META * nua,
      },
    ];
  });
}

/** Que fração de um núcleo o navegador inteiro gasta com esta página aberta. */
function observar(navegador: Browser, endereco: string): Promise<number> {
  return comAba(navegador, async (aba) => {
    await entrar(aba, endereco);
    await esperar(CALMA);
    const sistema = await navegador.newBrowserCDPSession();
    const gastos = async () => {
      const { processInfo } = await sistema.send('SystemInfo.getProcessInfo');
      return new Map(processInfo.map(({ id, cpuTime }) => [id, 1000 * cpuTime]));
    };
    const quadros = await aba.pagina.evaluate(() => sonda.quadros);
    const [antes, inicio] = [await gastos(), performance.now()];
    await esperar(JANELA);
    const [depois, fim] = [await gastos(), performance.now()];
    const viva = (await aba.pagina.evaluate(() => sonda.quadros)) > quadros;
    exigir(viva, 'A página não desenhou nada: nem as criaturas respiram.');
    const gasto = [...depois].reduce((soma, [id, ms]) => soma + ms - (antes.get(id) ?? 0), 0);
    return gasto / (fim - inicio);
  });
}
