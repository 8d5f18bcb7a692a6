import { mesmaPosicao } from '../grade/posicoes';
import type { Fantasma } from './Fantasma';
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
  conferirEncontros(jogo);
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

function conferirEncontros(jogo: PacGo): void {
  for (const fantasma of jogo.fantasmas) {
    for (const jogador of jogo.vivos) {
      if (mesmaPosicao(jogador.posicao, fantasma.posicao)) encontrar(jogador, fantasma, jogo);
    }
  }
  if (jogo.vivos.length === 0) jogo.terminar('derrota');
}

function encontrar(jogador: Jogador, fantasma: Fantasma, jogo: PacGo): void {
  jogo.anunciar('morreu', { jogador, onde: jogador.posicao });
  jogador.morrer(fantasma);
}
