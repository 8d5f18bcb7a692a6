import type { Aventura, SalaDaAventura } from '../../../model/wumboss/Aventura';
import type { CatalogoDoEditor } from '../catalogo/CatalogoDoEditor';

/** Uma sala no editor. */
export interface SalaDoRoteiro extends SalaDaAventura {
  /** As linhas de `//` que vão acima dela, sem as barras. */
  readonly notas: readonly string[];
}

/**
 * Uma aventura no editor. Ao contrário da que o jogo lê, guarda as anotações e pode ter erros: onde
 * o leitor não entendeu um nome, fica o que foi escrito.
 */
export interface Roteiro extends Aventura {
  /** As linhas de `//` que vão acima do título. */
  readonly notas: readonly string[];
  /** As que vão depois da história, acima da legenda geral. */
  readonly notasGerais: readonly string[];
  /** O id de cada símbolo que o arquivo explica uma vez só. Aqui, ele está também na legenda de cada sala. */
  readonly gerais: Readonly<Record<string, string>>;
  readonly salas: readonly SalaDoRoteiro[];
}

/** Um roteiro, aberto em uma das salas. Nunca muda: cada edição devolve outro. */
export interface AventuraAberta {
  /** A aventura inteira. */
  readonly roteiro: Roteiro;
  /** A posição da sala que está na tela. */
  readonly aberta: number;
  /** As entidades que ela pode usar. */
  readonly catalogo: CatalogoDoEditor;
}

/** A sala que está nesta posição ou, sem ela, a que está na tela. */
export function salaDe({ roteiro, aberta }: AventuraAberta, indice = aberta): SalaDoRoteiro {
  const sala = roteiro.salas[indice];
  if (!sala) throw new Error(`A aventura não tem a sala ${indice + 1}.`);
  return sala;
}

/** A posição da sala que tem este nome, ou -1. */
export function indiceDe({ roteiro }: AventuraAberta, nome: string): number {
  return roteiro.salas.findIndex((sala) => sala.nome === nome);
}

/** Troca alguns campos do roteiro. */
export function comRoteiro(aventura: AventuraAberta, parte: Partial<Roteiro>): AventuraAberta {
  return { ...aventura, roteiro: { ...aventura.roteiro, ...parte } };
}

/** Troca alguns campos de uma sala. */
export function comSala(
  aventura: AventuraAberta,
  parte: Partial<SalaDoRoteiro>,
  indice = aventura.aberta,
): AventuraAberta {
  const salas = aventura.roteiro.salas.map((sala, i) =>
    i === indice ? { ...sala, ...parte } : sala,
  );
  return comRoteiro(aventura, { salas });
}
