import { distancia, vizinhas } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Personagem } from '../Personagem';
import type { Submundo } from '../Submundo';

/** Uma casa vizinha que afasta o inimigo do herói; `undefined` se ele está encurralado. */
export function casaDeFuga(inimigo: Personagem, { heroi, sala }: Submundo): Posicao | undefined {
  return vizinhas(inimigo.posicao).find((casa) => {
    const celula = sala.celulas.em(casa);
    const afasta = distancia(casa, heroi.posicao) > distancia(inimigo.posicao, heroi.posicao);
    if (!afasta || !celula || celula.criatura) return false;
    return sala.vigia.perguntar(inimigo, 'podePisar', celula.terreno);
  });
}
