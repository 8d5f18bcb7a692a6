import { descreverJogos } from '../../../ferramentas/mapas/jogos';
import type { Mapa } from '../../../ferramentas/mapas/Mapa';

export const JOGOS = descreverJogos();

export const DE_UMA_SALA = JOGOS.filter(({ variasSalas }) => !variasSalas);

export const jogoDe = (id: string) => JOGOS.find((jogo) => jogo.id === id)!;

/** Um mapa cujas fileiras vêm separadas por barras. */
export function mapaDe(id: string, desenho: string, nome = 'Teste'): Mapa {
  return { jogo: jogoDe(id), nome, linhas: desenho.split('/') };
}

export const desenhoDe = ({ linhas }: Mapa) => linhas.join('/');
