import * as v from 'valibot';
import type { AbrirArmazenamento } from '../armazenamento/Armazenamento';

/** O nome do bestiário no armazenamento do navegador. */
export const CHAVE_DO_BESTIARIO = 'wumboss:bestiario';

const FORMATO = v.object({ versao: v.literal(1), vistos: v.array(v.string()) });

/** As criaturas que quem joga já encontrou, somando todas as partidas. */
export class Bestiario {
  private readonly vistos = new Set<string>();

  /** @param abrir - No navegador, `() => localStorage`. */
  constructor(private readonly abrir: AbrirArmazenamento) {}

  /** Os ids das criaturas já encontradas, nesta aba ou em outra. */
  get conhecidas(): ReadonlySet<string> {
    this.juntarComOGuardado();
    return this.vistos;
  }

  /** Anota um encontro, e diz se a criatura é novidade. */
  anotar(id: string): boolean {
    if (this.vistos.has(id)) return false;
    const legivel = this.juntarComOGuardado();
    if (this.vistos.has(id)) return false;
    this.vistos.add(id);
    // O que está estragado, ou veio de uma versão mais nova do jogo, fica como está.
    if (legivel) this.guardar();
    return true;
  }

  private juntarComOGuardado(): boolean {
    try {
      const texto = this.abrir().getItem(CHAVE_DO_BESTIARIO);
      if (texto === null) return true;
      for (const id of v.parse(FORMATO, JSON.parse(texto)).vistos) this.vistos.add(id);
      return true;
    } catch {
      return false;
    }
  }

  private guardar(): void {
    try {
      const dados = { versao: 1, vistos: [...this.vistos].sort() };
      this.abrir().setItem(CHAVE_DO_BESTIARIO, JSON.stringify(dados));
    } catch {
      // Sem lugar para guardar, o bestiário vale até a página fechar.
    }
  }
}
