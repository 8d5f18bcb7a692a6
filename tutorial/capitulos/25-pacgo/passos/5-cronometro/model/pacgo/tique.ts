import type { Jogador } from './Jogador';
import type { PacGo } from './PacGo';

/** Um décimo de segundo de PacGo. A ordem das fases faz parte das regras. */
export function jogarTique(jogo: PacGo): void {
  passarTempo(jogo);

  for (const jogador of jogo.vivos) {
    jogador.andar(jogo);
    comer(jogador, jogo);
  }
  if (jogo.situacao !== 'jogando') return;

  for (const fantasma of jogo.fantasmas) fantasma.andar(jogo);
}

function passarTempo(jogo: PacGo): void {
  for (const fantasma of jogo.fantasmas) fantasma.passarTempo(jogo);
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
