// Nada aqui procura um nome ou um número: as suas entidades são reconhecidas pelo que fazem.
import { expect } from 'vitest';
import type { Inimigo } from '../model/wumboss/Inimigo';
import type { Item } from '../model/wumboss/Item';
import type { Submundo } from '../model/wumboss/Submundo';
import type { Terreno } from '../model/wumboss/Terreno';
import { carregarCatalogo } from '../src/wumboss/conteudo';
import { criarPartida } from '../src/wumboss/criarPartida';

/** Quantas casas o monstro tem para gastar o fogo. */
const COMPRIMENTO = 60;
/** Todas as entidades do jogo, com as suas. */
export const catalogo = carregarCatalogo();

/** Um corredor vazio, com o herói na coluna 1. */
function corredor(): Submundo {
  const parede = 'P'.repeat(COMPRIMENTO + 6);
  const linhas = [parede, `P@${'_'.repeat(COMPRIMENTO + 3)}P`, parede];
  return criarPartida({ catalogo, sala: linhas.map((linha) => [...linha].join()).join('\n') }).jogo;
}

/** O terreno de uma coluna do corredor. */
export function terrenoEm(jogo: Submundo, x: number): Terreno {
  return jogo.sala.celula({ x, y: 1 }).terreno;
}

/** Leva um inimigo uma casa para leste. */
export function avancar(inimigo: Inimigo, jogo: Submundo): void {
  inimigo.andar({ x: inimigo.posicao.x + 1, y: 1 }, jogo);
}

/** O inimigo que deixa rastro, depois de ir da coluna 2 para a 3, e o terreno que ele deixou. */
export function soltarOMonstro(): { jogo: Submundo; monstro: Inimigo; rastro: Terreno } {
  const jogo = corredor();
  const inimigos = catalogo.exemplares.filter(({ categoria }) => categoria === 'inimigo');
  for (const { tipo } of inimigos) {
    const monstro = jogo.fabrica.criar(tipo, 'inimigo');
    jogo.fazerSurgir(monstro, { x: 2, y: 1 });
    avancar(monstro, jogo);
    const rastro = terrenoEm(jogo, 2);
    if (rastro.tipo !== 'chao') return { jogo, monstro, rastro };
    jogo.sala.retirar(monstro);
  }
  expect(false, 'Nenhum inimigo troca o terreno da casa de onde sai. Veja o passo 6.').toBe(true);
  throw new Error('Falta o monstro.');
}

/** Faz o monstro andar até parar de deixar rastro. */
export function cansar(monstro: Inimigo, jogo: Submundo): void {
  const apagou = (): boolean => terrenoEm(jogo, monstro.posicao.x - 1).tipo === 'chao';
  while (!apagou() && monstro.posicao.x < COMPRIMENTO) avancar(monstro, jogo);
  expect(apagou(), 'O fogo dele não acaba nunca. Veja o passo 7.').toBe(true);
}

/** O item que, usado ao lado do rastro, o apaga. */
export function acharAAgua(): Item {
  const { jogo } = soltarOMonstro();
  for (const { tipo, categoria } of catalogo.exemplares) {
    if (categoria !== 'item') continue;
    const item = jogo.fabrica.criar(tipo, 'item');
    jogo.heroi.guardar(item);
    if (item.verbo) item.usar(jogo.heroi, jogo);
    if (terrenoEm(jogo, 2).tipo === 'chao') return item;
  }
  expect(false, 'Nenhum item, ao ser usado, apaga o rastro ao lado. Veja o passo 9.').toBe(true);
  throw new Error('Falta o item.');
}
