import type { Comando } from '../../../nucleo/Comando';
import { semDeixarRastro } from '../../memoria/estaticos';
import type { Submundo } from '../../Submundo';
import { Ensaio } from '../Ensaio';
import { planejar } from '../planejar';
import { explicar } from './explicar';
import { imaginarJogo } from './imaginarJogo';
import { metas } from './metas';

/** Os dois limites que fazem uma dica sair depressa, seja qual for a sala. */
const LIMITES = { metas: 3, tentativasPorMeta: 600 };

/** Uma sugestão de jogada. */
export interface Dica {
  /** O que fazer agora. */
  readonly comando: Comando;
  /** Por quê. */
  readonly motivo: string;
}

/** Sugere a próxima jogada usando só o que o herói já viu. Não mexe no jogo. */
export function sugerirJogada(jogo: Submundo): Dica | undefined {
  return semDeixarRastro(jogo.fabrica.catalogo, () => procurar(new Ensaio(imaginarJogo(jogo))));
}

function procurar(ensaio: Ensaio): Dica | undefined {
  let dica: Dica | undefined;
  let restam = LIMITES.metas;
  for (const { missao, finalidade } of metas(ensaio)) {
    const { comandos, completo } = planejar(ensaio, missao, LIMITES.tentativasPorMeta);
    const [comando] = comandos;
    if (comando && (completo || !dica)) {
      dica = { comando, motivo: explicar(comandos, finalidade, ensaio.jogo) };
    }
    if (completo || --restam === 0) break;
  }
  return dica;
}
