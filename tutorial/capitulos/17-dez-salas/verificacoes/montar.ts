import { expect } from 'vitest';
import type { Planta } from '../model/wumboss/Planta';
import { FabricaDeEntidade } from '../model/wumboss/fabricas/FabricaDeEntidade';
import { Submundo } from '../model/wumboss/Submundo';
import { carregarCatalogo } from '../src/wumboss/conteudo';

type Fabricas = typeof import('../model/wumboss/fabricas/FabricaDeCaverna') &
  typeof import('../model/wumboss/fabricas/FabricaDeSala') &
  typeof import('../model/wumboss/fabricas/FabricaDeCelula');

interface Corrente {
  readonly entidades: FabricaDeEntidade;
  readonly cavernas: InstanceType<Fabricas['FabricaDeCaverna']>;
}

const ARQUIVOS = import.meta.glob<Fabricas>('../model/wumboss/fabricas/FabricaDe*.ts');

/** Os dez tipos de sala. */
export const TIPOS = 'vazia espada arco armadura capacete elixir mapa tocha chave chefe'.split(' ');

/** Busca uma fábrica que talvez ainda não tenha sido escrita. */
async function trazer<Nome extends keyof Fabricas>(
  nome: Nome,
  passo: number,
): Promise<Fabricas[Nome]> {
  const classe = (await ARQUIVOS[`../model/wumboss/fabricas/${nome}.ts`]?.())?.[nome];
  expect(classe, `Não achei a classe ${nome}. Veja o passo ${passo}.`).toBeDefined();
  return classe as Fabricas[Nome];
}

/** Uma sala de 7 por 7, com este símbolo no meio. */
export function planta(nome: string, meio = '_'): Planta {
  const chao = 'P_____P';
  return { nome, linhas: ['PPPPPPP', chao, chao, `P__${meio}__P`, chao, chao, 'PPPPPPP'] };
}

/** As fábricas de quem aprende, ligadas em corrente, com uma planta nossa para cada tipo. */
export async function corrente(meio = '_'): Promise<Corrente> {
  const FabricaDeCelula = await trazer('FabricaDeCelula', 2);
  const FabricaDeSala = await trazer('FabricaDeSala', 3);
  const FabricaDeCaverna = await trazer('FabricaDeCaverna', 6);
  const entidades = new FabricaDeEntidade(carregarCatalogo());
  const salas = new FabricaDeSala(new FabricaDeCelula(entidades));
  const plantas = new Map(TIPOS.map((tipo) => [tipo, [planta(tipo, meio)]]));
  return { entidades, cavernas: new FabricaDeCaverna(salas, plantas) };
}

/** Um jogo novo, em uma caverna cujas salas têm este símbolo no meio. */
export async function novoJogo(meio = '_'): Promise<Submundo> {
  const { entidades, cavernas } = await corrente(meio);
  const heroi = entidades.criarHeroi('heroi');
  const caverna = cavernas.criar?.(heroi);
  const dica = 'O método criar, da FabricaDeCaverna, deve montar dez salas. Veja o passo 12.';
  expect(caverna?.salas.length, dica).toBe(10);
  return new Submundo(caverna, heroi, entidades);
}
