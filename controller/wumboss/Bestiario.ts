import * as v from 'valibot';
import type { AbrirArmazenamento } from '../armazenamento/Armazenamento';
import { comVersao } from '../armazenamento/escritas';
import { Guardado } from '../armazenamento/Guardado';

/** O nome do bestiário no armazenamento do navegador. */
export const CHAVE_DO_BESTIARIO = 'wumboss:bestiario';

const ESCRITA = comVersao(1, v.object({ vistos: v.array(v.string()) }));

/** As criaturas que quem joga já encontrou, somando todas as partidas. */
export class Bestiario {
  private readonly vistos = new Set<string>();
  private readonly guardado: Guardado<{ vistos: string[] }>;

  /** @param abrir - No navegador, `() => localStorage`. */
  constructor(abrir: AbrirArmazenamento) {
    this.guardado = new Guardado(abrir, CHAVE_DO_BESTIARIO, ESCRITA);
  }

  /** Os ids das criaturas já encontradas, nesta aba ou em outra. */
  get conhecidas(): ReadonlySet<string> {
    for (const id of this.guardado.ler()?.vistos ?? []) this.vistos.add(id);
    return this.vistos;
  }

  /** Anota um encontro, e diz se a criatura é novidade. */
  anotar(id: string): boolean {
    if (this.vistos.has(id) || this.conhecidas.has(id)) return false;
    this.vistos.add(id);
    // O que está estragado fica como está.
    if (!this.guardado.problema) this.guardado.gravar({ vistos: [...this.vistos].sort() });
    return true;
  }
}
