import { expect } from 'vitest';
import { FabricaDeCaverna } from '../model/wumboss/fabricas/FabricaDeCaverna';
import { FabricaDeCelula } from '../model/wumboss/fabricas/FabricaDeCelula';
import { FabricaDeEntidade } from '../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../model/wumboss/fabricas/FabricaDeSala';
import { Submundo } from '../model/wumboss/Submundo';
import { carregarCatalogo } from '../src/wumboss/conteudo';

/** Um jogo de uma sala só, com este miolo e paredes em volta. */
export function jogoEm(...miolo: string[]): Submundo {
  const borda = 'P'.repeat((miolo[0]?.length ?? 0) + 2);
  const linhas = [borda, ...miolo.map((linha) => `P${linha}P`), borda];
  const entidades = new FabricaDeEntidade(carregarCatalogo());
  const salas = new FabricaDeSala(new FabricaDeCelula(entidades));
  const caverna = new FabricaDeCaverna(salas, new Map()).criarAvulsa({ nome: 'Teste', linhas });
  return new Submundo(caverna, entidades.criarHeroi('heroi'), entidades);
}

/** Como `jogoEm`, para as verificações que precisam da visão. */
export function noEscuro(...miolo: string[]): Submundo {
  const jogo = jogoEm(...miolo);
  expect(jogo.visao, 'O Submundo ainda não tem uma visao. Veja o passo 6.').toBeDefined();
  return jogo;
}
