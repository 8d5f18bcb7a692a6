import type { Jogador } from './Jogador';
import type { PacGo } from './PacGo';

/** Um décimo de segundo de PacGo. A ordem das fases faz parte das regras. */
export function jogarTique(jogo: PacGo): void {
  for (const jogador of jogo.vivos) {
    jogador.andar(jogo);
    comer(jogador, jogo);
  }
}

function comer(jogador: Jogador, jogo: PacGo): void {
  const casa = jogo.labirinto.indice(jogador.posicao);
  const comida = jogo.comidas.get(casa);
  if (!comida) return;
  jogo.comidas.delete(casa);
  jogador.pontos += comida.pontos;
  jogo.anunciar('comeu', { jogador, comida });
  comida.aoSerComida(jogo, jogador);
  if (jogo.faltam === 0) jogo.terminar('vitoria');
}
