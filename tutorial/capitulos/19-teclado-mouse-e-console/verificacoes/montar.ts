import { Catalogo } from '../model/nucleo/Catalogo';
import { Partida } from '../model/nucleo/Partida';
import { Heroi } from '../model/wumboss/entidades/herois/Heroi';
import { Goblin } from '../model/wumboss/entidades/inimigos/Goblin';
import { Espada } from '../model/wumboss/entidades/itens/Espada';
import { Faquinha } from '../model/wumboss/entidades/itens/Faquinha';
import { Flecha } from '../model/wumboss/entidades/itens/Flecha';
import { Chao } from '../model/wumboss/entidades/terrenos/Chao';
import { Parede } from '../model/wumboss/entidades/terrenos/Parede';
import { Veneno } from '../model/wumboss/entidades/terrenos/Veneno';
import { FabricaDeCaverna } from '../model/wumboss/fabricas/FabricaDeCaverna';
import { FabricaDeCelula } from '../model/wumboss/fabricas/FabricaDeCelula';
import { FabricaDeEntidade } from '../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../model/wumboss/fabricas/FabricaDeSala';
import type { Peca } from '../model/wumboss/Peca';
import { Submundo, type PartidaDoSubmundo } from '../model/wumboss/Submundo';
import { carregarCatalogo } from '../src/wumboss/conteudo';

/** Para o `catch` de um `import`: troca o erro de um arquivo que ainda não existe por uma dica. */
export function falta(arquivo: string, onde: string): () => never {
  return () => {
    throw new Error(`Não consegui abrir ${arquivo}. Veja ${onde}.`);
  };
}

/** Uma partida em uma sala só. As paredes são postas em volta: a primeira casa é a (1, 1). */
export async function partidaEm(...miolo: string[]): Promise<PartidaDoSubmundo> {
  const muro = 'P'.repeat((miolo[0]?.length ?? 0) + 2);
  const linhas = [muro, ...miolo.map((linha) => `P${linha}P`), muro];
  const classes = [Heroi, Goblin, Espada, Faquinha, Flecha, Chao, Parede, Veneno];
  const entidades = new FabricaDeEntidade(new Catalogo<Peca>(classes));
  const salas = new FabricaDeSala(new FabricaDeCelula(entidades));
  const caverna = new FabricaDeCaverna(salas, new Map()).criarAvulsa({ nome: 'Teste', linhas });
  // Até o passo 11, não há repertório, e o Submundo não espera por um.
  const modulo = await import('../model/wumboss/Repertorio').catch(() => undefined);
  const repertorio = modulo && new modulo.Repertorio(carregarCatalogo().acoes ?? []);
  const heroi = entidades.criarHeroi('heroi');
  const partida = new Partida(new Submundo(caverna, heroi, entidades, repertorio));
  partida.comecar();
  return partida;
}
