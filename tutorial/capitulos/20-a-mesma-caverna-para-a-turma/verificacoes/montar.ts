import { Catalogo } from '../model/nucleo/Catalogo';
import { Partida } from '../model/nucleo/Partida';
import { Sorteio } from '../model/nucleo/Sorteio';
import { Heroi } from '../model/wumboss/entidades/herois/Heroi';
import { Goblin } from '../model/wumboss/entidades/inimigos/Goblin';
import { Orc } from '../model/wumboss/entidades/inimigos/Orc';
import { Espada } from '../model/wumboss/entidades/itens/Espada';
import { Faquinha } from '../model/wumboss/entidades/itens/Faquinha';
import { Flecha } from '../model/wumboss/entidades/itens/Flecha';
import { Chao } from '../model/wumboss/entidades/terrenos/Chao';
import { Parede } from '../model/wumboss/entidades/terrenos/Parede';
import { FabricaDeCaverna } from '../model/wumboss/fabricas/FabricaDeCaverna';
import { FabricaDeCelula } from '../model/wumboss/fabricas/FabricaDeCelula';
import { FabricaDeEntidade } from '../model/wumboss/fabricas/FabricaDeEntidade';
import { FabricaDeSala } from '../model/wumboss/fabricas/FabricaDeSala';
import type { Peca } from '../model/wumboss/Peca';
import { Repertorio } from '../model/wumboss/Repertorio';
import { Submundo, type PartidaDoSubmundo } from '../model/wumboss/Submundo';
import { carregarCatalogo } from '../src/wumboss/conteudo';

/** Uma partida em uma sala só. As paredes são postas em volta: a primeira casa é a (1, 1). */
export function partidaEm(semente: string, ...miolo: string[]): PartidaDoSubmundo {
  const muro = 'P'.repeat((miolo[0]?.length ?? 0) + 2);
  const linhas = [muro, ...miolo.map((linha) => `P${linha}P`), muro];
  const classes = [Heroi, Goblin, Orc, Espada, Faquinha, Flecha, Chao, Parede];
  const sorteio = new Sorteio(semente);
  const entidades = new FabricaDeEntidade(new Catalogo<Peca>(classes), sorteio);
  const salas = new FabricaDeSala(new FabricaDeCelula(entidades));
  const cavernas = new FabricaDeCaverna(salas, new Map(), sorteio);
  const caverna = cavernas.criarAvulsa({ nome: 'Teste', linhas });
  const heroi = entidades.criarHeroi('heroi');
  const repertorio = new Repertorio(carregarCatalogo().acoes);
  return new Partida(new Submundo(caverna, heroi, entidades, sorteio, repertorio));
}
