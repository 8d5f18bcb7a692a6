import * as v from 'valibot';
import type { AbrirArmazenamento } from '../../armazenamento/Armazenamento';

const PREFIXO = 'wumboss:teclas:';
const VERSAO = 1;

const TABELA = v.record(v.string(), v.string());
const GUARDADA = v.object({ versao: v.literal(VERSAO), trocas: TABELA, inscricoes: TABELA });
const DO_FUTURO = v.object({ versao: v.pipe(v.number(), v.gtValue(VERSAO)) });

/** O que se guarda das teclas de um jogo. */
export interface EscolhaDeTeclas {
  /** Para cada tecla de fábrica que mudou de lugar, a que faz o serviço dela. */
  readonly trocas: Record<string, string>;
  /** O que está escrito em algumas teclas. */
  readonly inscricoes: Record<string, string>;
}

/** Guarda as teclas de cada jogo em uma chave. Se o navegador não deixar, ficam na memória. */
export class TeclasGuardadas {
  private readonly naMemoria = new Map<string, EscolhaDeTeclas>();

  /** @param abrir - Onde guardar. */
  constructor(private readonly abrir: AbrirArmazenamento) {}

  /** O que foi escolhido para um jogo. Se não há nada que sirva, nenhuma troca. */
  ler(jogo: string): EscolhaDeTeclas {
    const { success, output } = v.safeParse(GUARDADA, this.buscar(jogo));
    return this.naMemoria.get(jogo) ?? (success ? output : { trocas: {}, inscricoes: {} });
  }

  /** Guarda uma escolha, e diz se ela vai durar mais que a página. */
  gravar(jogo: string, escolha: EscolhaDeTeclas): boolean {
    this.naMemoria.set(jogo, escolha);
    const anterior = this.buscar(jogo);
    // O que uma versão mais nova do jogo gravou fica como está.
    if (v.is(DO_FUTURO, anterior)) return false;
    try {
      const [armazenamento, chave] = [this.abrir(), PREFIXO + jogo];
      const estragado = !v.is(GUARDADA, anterior) && armazenamento.getItem(chave);
      if (estragado) armazenamento.setItem(`${chave}:estragado`, estragado);
      armazenamento.setItem(chave, JSON.stringify({ versao: VERSAO, ...escolha }));
      this.naMemoria.delete(jogo);
      return true;
    } catch {
      return false;
    }
  }

  private buscar(jogo: string): unknown {
    try {
      return JSON.parse(this.abrir().getItem(PREFIXO + jogo) ?? 'null');
    } catch {
      return undefined;
    }
  }
}
