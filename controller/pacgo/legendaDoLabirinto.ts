import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Entidade } from '../../model/nucleo/Entidade';
import { ErroDeCatalogo } from '../../model/nucleo/erros/ErroDeCatalogo';
import { MARCAS } from '../../model/pacgo/Labirinto';

/** O nome de cada marca. */
const NOMES = [
  [MARCAS.parede, 'Parede'],
  [MARCAS.chao, 'Chão'],
  [MARCAS.jogador, 'Jogador'],
  [MARCAS.fantasma, 'Fantasma'],
] as const;

/** Além das marcas, uma ficha não pode usar o que o leitor traduz antes de olhar a legenda. */
const RESERVADOS = [...Object.values(MARCAS), '-', 'X'];

/**
 * O nome de cada símbolo que um `Labirinto` pode ter. Vem do catálogo: uma entidade nova que tenha
 * símbolo já entra aqui.
 */
export function legendaDoLabirinto(catalogo: Catalogo<Entidade>): ReadonlyMap<string, string> {
  const legenda = new Map<string, string>(NOMES);
  for (const { id, nome, simbolo } of catalogo.classes.map((classe) => classe.ficha)) {
    if (simbolo === undefined) continue;
    if (RESERVADOS.includes(simbolo)) {
      throw new ErroDeCatalogo(
        `Na ficha de "${id}", o símbolo "${simbolo}" já tem outro papel nos labirintos. Troque-o.`,
      );
    }
    legenda.set(simbolo, nome);
  }
  return legenda;
}

/** Tudo o que pode ser digitado em um labirinto, somando os dois dialetos. */
export function letrasAceitas(catalogo: Catalogo<Entidade>): ReadonlySet<string> {
  return new Set([...legendaDoLabirinto(catalogo).keys(), '-', 'X']);
}
