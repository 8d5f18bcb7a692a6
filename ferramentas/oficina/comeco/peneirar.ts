// O que entra no editor sem a pessoa digitar tem de funcionar. Quem decide é o compilador.
import { diferenca, mudar, type Projeto } from '../../bancada/projeto/Projeto';
import { citarArquivos } from './juntar';
import type { Partida, Partidas } from './Partida';
import { ehSprite } from '../../../tutorial/projeto/apoio/Plano.js';

/** Diz se um projeto funciona e em que arquivo está o erro. Fica de fora o que ele não sabe. */
export type Juiz = (projeto: Projeto) => Promise<{ funciona?: boolean; culpado?: string }>;

/** Cada tentativa leva segundos em um computador velho. */
const MAXIMO_DE_TENTATIVAS = 8;

/** A primeira partida que funciona. Se nenhuma, a última. */
export async function primeiraQueFunciona(partidas: Partidas, juiz: Juiz): Promise<Partida> {
  for (const partida of partidas) {
    if (!partida.incerta) return partida;
    if (partida.nosso) return peneirar(partida, juiz);
    if ((await juiz(partida.projeto)).funciona) return { ...partida, incerta: false };
  }
  return partidas.at(-1) ?? partidas[0];
}

/** Tira do nosso código os arquivos dela que o quebram, como um que ficou pela metade. */
export async function peneirar(partida: Partida, juiz: Juiz): Promise<Partida> {
  const { nosso = partida.projeto } = partida;
  const sem = (projeto: Projeto, caminhos: readonly string[]): Projeto =>
    mudar(projeto, new Map(caminhos.map((caminho) => [caminho, nosso.get(caminho)])));
  let { projeto } = partida;

  /** Sem pista do culpado, tenta um de cada vez, começando pelos que ela criou. */
  const procurar = async (dela: readonly string[]): Promise<readonly string[]> => {
    const criados = dela.filter((caminho) => !nosso.has(caminho));
    for (const um of [...new Set([...criados, ...dela])].slice(0, MAXIMO_DE_TENTATIVAS)) {
      if (dela.length === 1 || (await juiz(sem(projeto, [um]))).funciona) return [um];
    }
    return criados.length > 0 ? criados : dela;
  };

  const deFora: string[] = [];
  for (;;) {
    const dela = [...diferenca(nosso, projeto).keys()].filter((caminho) => !ehSprite(caminho));
    if (dela.length === 0) break;
    const { funciona, culpado = '' } = await juiz(projeto);
    // Sem a prova de um erro, nada do que é dela fica de fora.
    if (funciona !== false) break;
    const saem = dela.includes(culpado) ? [culpado] : await procurar(dela);
    projeto = sem(projeto, saem);
    deFora.push(...saem);
  }
  const nota = `O que você escreveu em ${citarArquivos(deFora)} fica de fora, porque dá erro junto com o nosso código.`;
  const notas = deFora.length > 0 ? [...partida.notas, nota] : partida.notas;
  return { ...partida, projeto, notas, incerta: false };
}
