import { Arma } from '../Arma';
import type { Heroi } from '../entidades/herois/Heroi';
import type { Item } from '../Item';
import type { Ensaio } from './Ensaio';

// Todos os valores são medidos em passos: quantos o robô aceita dar para ganhar cada coisa.

/** A partir deste valor, um item compensa uma viagem a outra sala. */
export const VALE_A_VIAGEM = 60;
/** O valor de poder abrir a porta do chefe. */
export const INDISPENSAVEL = 1000;

/** O que o herói tem para gastar em uma luta: a vida, cada vez mais cara, e a munição. */
export function valorDasReservas(heroi: Heroi): number {
  const perdida = heroi.vidaMaxima - heroi.vida;
  let valor = -(14 * perdida + 2 * perdida * perdida);
  for (const item of heroi.mochila) {
    if (item.empilhavel) valor += 4 * Math.min(item.quantidade, 8);
  }
  return valor;
}

/** As reservas, mais a força que a mochila dá. */
export function valorDoHeroi(heroi: Heroi): number {
  let valor = valorDasReservas(heroi) + 40 * (heroi.defesaTotal + heroi.bonusDe('ataque'));
  valor += 3 * heroi.visao + (heroi.procurar('chave') ? INDISPENSAVEL : 0);
  for (const item of heroi.mochila) {
    valor += 2 + 40 * item.reforco + (item instanceof Arma ? 20 * item.ataque : 0);
  }
  return valor;
}

/** Descobre quanto vale um item pegando-o de mentira. Por isso serve para itens que ainda nem existem. */
export function valorDoItem(item: Item, ensaio: Ensaio): number {
  const { jogo } = ensaio;
  const voltar = ensaio.marcar();
  const antes = valorDoHeroi(jogo.heroi);
  // Quem é pego é um sósia, para que o item do chão fique como está.
  const sosia = jogo.fabrica.criar(item.tipo, 'item');
  sosia.quantidade = item.quantidade;
  jogo.vigia.tentar(sosia, 'aoSerPego', () => sosia.aoSerPego(jogo.heroi, jogo));
  const ganho = valorDoHeroi(jogo.heroi) - antes;
  jogo.recolherAnuncios();
  voltar();
  return ganho;
}
