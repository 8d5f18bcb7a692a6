import { digitar, teclar } from '../navegador/jogador';
import { comAba, comNavegador, entrar, exigir, PARTIDA, type Aba } from './abas';
import { numero, type Linha } from './tabela';

const META = 1.05;
const PASSEIO = ['mover sul', 'mover leste', 'esperar', 'mover oeste', 'mover norte'];

/** Compara a memória depois de 500 recomeços com a de depois de 100. */
export function medirMemoria(): Promise<Linha[]> {
  return comNavegador((navegador) =>
    comAba(navegador, async (aba) => {
      await entrar(aba, PARTIDA);
      const cedo = await recomecar(aba, 100);
      const tarde = await recomecar(aba, 400);
      const MB = (bytes: number) => `${numero(bytes / 1e6, 2)} MB`;
      return [
        {
          medida: 'Memória depois de 500 recomeços, contra 100',
          valor: `${numero(tarde / cedo, 3)}× (${MB(tarde)} contra ${MB(cedo)})`,
          meta: `≤ ${numero(META, 2)}×`,
          cumpriu: tarde <= META * cedo,
        },
      ];
    }),
  );
}

/** Joga um pouco e recomeça, tantas vezes, e diz quantos bytes sobram depois da coleta de lixo. */
async function recomecar({ pagina, cdp }: Aba, vezes: number): Promise<number> {
  const turno = async () => {
    await pagina.evaluate(() => sonda.depoisDoQuadro());
    return pagina.evaluate(() => sonda.partida().turno);
  };
  for (let i = 0; i < vezes; i++) {
    await teclar(pagina, PASSEIO);
    exigir((await turno()) > 0, 'A partida não aceitou as teclas.');
    await digitar(pagina, 'recomecar');
    exigir((await turno()) === 0, 'A partida não recomeçou.');
  }
  // O que uma coleta solta por WeakRef só vai embora na seguinte.
  for (let i = 0; i < 3; i++) await cdp.send('HeapProfiler.collectGarbage');
  return (await cdp.send('Runtime.getHeapUsage')).usedSize;
}
