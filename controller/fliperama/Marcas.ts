import * as v from 'valibot';
import type { AbrirArmazenamento } from '../armazenamento/Armazenamento';

const PREFIXO = 'wumboss:marca:';
const VERSAO = 1;

const GUARDADA = v.object({ versao: v.literal(VERSAO), valor: v.pipe(v.number(), v.finite()) });
const DO_FUTURO = v.object({ versao: v.pipe(v.number(), v.gtValue(VERSAO)) });

/**
 * Os recordes e as fases vencidas dos jogos em tempo real. Cada marca tem a sua chave, e assim uma
 * estragada não leva as outras. Se o navegador não guardar, elas valem até a página fechar.
 */
export class Marcas {
  private readonly naMemoria = new Map<string, number>();

  /** @param abrir - Onde guardar. */
  constructor(private readonly abrir: AbrirArmazenamento) {}

  /** A melhor marca que há com este nome. */
  ler(nome: string): number | undefined {
    const guardada = this.buscar(nome);
    return this.naMemoria.get(nome) ?? (v.is(GUARDADA, guardada) ? guardada.valor : undefined);
  }

  /** Guarda o valor, se for melhor que a marca atual, e diz se era. */
  superar(nome: string, valor: number, melhor: 'maior' | 'menor' = 'maior'): boolean {
    const atual = this.ler(nome);
    if (atual !== undefined && (melhor === 'maior' ? valor <= atual : valor >= atual)) return false;
    this.naMemoria.set(nome, valor);
    // O que uma versão mais nova do jogo gravou fica como está.
    if (v.is(DO_FUTURO, this.buscar(nome))) return true;
    try {
      this.abrir().setItem(PREFIXO + nome, JSON.stringify({ versao: VERSAO, valor }));
      this.naMemoria.delete(nome);
    } catch {
      // Bloqueado ou cheio: a marca continua na memória.
    }
    return true;
  }

  /** Diz se esta marca só existe na memória, e vai se perder quando a página fechar. */
  provisoria(nome: string): boolean {
    return this.naMemoria.has(nome);
  }

  private buscar(nome: string): unknown {
    try {
      return JSON.parse(this.abrir().getItem(PREFIXO + nome) ?? 'null');
    } catch {
      return undefined;
    }
  }
}
