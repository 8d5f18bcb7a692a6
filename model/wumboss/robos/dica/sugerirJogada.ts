import { comando, type Comando } from '../../../nucleo/Comando';
import { semDeixarRastro } from '../../memoria/estaticos';
import type { Submundo } from '../../Submundo';
import { Ensaio } from '../Ensaio';
import { Curiosidade } from './Curiosidade';
import { explicar } from './explicar';
import { imaginarJogo } from './imaginarJogo';
import { metas } from './metas';

/** Quantas metas são tentadas. É o que faz uma dica sair depressa, seja qual for a sala. */
const LIMITE_DE_METAS = 3;

/** Uma sugestão de jogada. */
export interface Dica {
  /** O que fazer agora. */
  readonly comando: Comando;
  /** Por quê. */
  readonly motivo: string;
}

/** Sugere a próxima jogada usando só o que o herói já viu. Não mexe no jogo. */
export function sugerirJogada(jogo: Submundo): Dica | undefined {
  return semDeixarRastro(jogo.fabrica.catalogo, () => {
    const ensaio = new Ensaio(imaginarJogo(jogo));
    return ensaio.jogo.conversa ? responder(ensaio) : procurar(ensaio);
  });
}

function responder(ensaio: Ensaio): Dica {
  const resposta = new Curiosidade(ensaio).responder();
  if (resposta) return { comando: resposta, motivo: 'Por aí, a conversa rende alguma coisa.' };
  const motivo = 'Ouça o que quiser, e depois se despeça: por ora, esta conversa é só conversa.';
  return { comando: comando('responder', 0), motivo };
}

function procurar(ensaio: Ensaio): Dica | undefined {
  let dica: Dica | undefined;
  let restam = LIMITE_DE_METAS;
  for (const { plano, finalidade } of metas(ensaio)) {
    const { comandos, completo } = plano;
    const [comando] = comandos;
    if (comando && (completo || !dica)) {
      dica = { comando, motivo: explicar(comandos, finalidade, ensaio.jogo) };
    }
    if (completo || --restam === 0) break;
  }
  return dica;
}
