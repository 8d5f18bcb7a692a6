import { expect } from 'vitest';
import type { ClasseDeEntidade } from '../model/nucleo/Entidade';
import type { Ficha } from '../model/nucleo/Ficha';
import { Partida } from '../model/nucleo/Partida';
import type { FabricaDeEntidade } from '../model/wumboss/fabricas/FabricaDeEntidade';
import { Inimigo } from '../model/wumboss/Inimigo';
import { montarSala } from '../model/wumboss/montarSala';
import type { Peca } from '../model/wumboss/Peca';
import { Submundo, type PartidaDoSubmundo } from '../model/wumboss/Submundo';

/** Espera por um arquivo que talvez ainda não exista. Se ele falta, a verificação mostra a dica. */
async function exigir<T>(importacao: Promise<T>, dica: string): Promise<T> {
  const arquivo = await importacao.catch(() => undefined);
  expect(arquivo, dica).toBeDefined();
  return arquivo as T;
}

/** Uma classe de inimigo de que o jogo nunca ouviu falar. */
export function inventar(id: string, resto: Partial<Ficha> = {}): ClasseDeEntidade<Inimigo> {
  return class extends Inimigo {
    static readonly ficha: Ficha = { id, nome: id, emoji: '👾', ...resto };
    readonly vidaMaxima = 1;
    readonly ataque = 1;
    readonly defesa = 0;
  };
}

/** As classes que o jogo descobre na pasta das entidades. */
export async function classesDoJogo(): Promise<readonly ClasseDeEntidade<Peca>[]> {
  const dica = 'Não achei src/wumboss/conteudo.ts. Veja o passo 6.';
  return (await exigir(import('../src/wumboss/conteudo'), dica)).carregarCatalogo().classes;
}

/** Uma fábrica que só conhece estas classes. */
export async function fabricaDe(
  classes: readonly ClasseDeEntidade<Peca>[],
): Promise<FabricaDeEntidade> {
  const { Catalogo } = await exigir(
    import('../model/nucleo/Catalogo'),
    'Não achei model/nucleo/Catalogo.ts. Veja o passo 4.',
  );
  const arquivo = await exigir(
    import('../model/wumboss/fabricas/FabricaDeEntidade'),
    'Não achei model/wumboss/fabricas/FabricaDeEntidade.ts. Veja o passo 7.',
  );
  return new arquivo.FabricaDeEntidade(new Catalogo(classes));
}

/** Uma partida em um corredor, com o herói na ponta esquerda e um inimigo a tantos passos dele. */
export async function duelo(tipo: string, passos: number): Promise<PartidaDoSubmundo> {
  const fabrica = await fabricaDe(await classesDoJogo());
  expect(fabrica.criarHeroi, 'Falta o método criarHeroi. Veja o passo 14.').toBeDefined();
  const sala = montarSala({ nome: 'teste', linhas: ['PPPPPP', 'P____P', 'PPPPPP'] }, fabrica);
  sala.colocar(fabrica.criar(tipo, 'inimigo'), { x: 1 + passos, y: 1 });
  return new Partida(new Submundo(sala, fabrica.criarHeroi('heroi'), fabrica));
}
