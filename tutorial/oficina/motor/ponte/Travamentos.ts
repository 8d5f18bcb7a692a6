import type { Projeto } from '../Motor';

const CHAVE = 'wumboss:oficina:travamentos';
const MAIS_MARCAS = 20;

/**
 * Lembra que códigos travaram. Uma página travada não consegue anotar nada; por isso todo código
 * é marcado antes de rodar, e a marca só sai quando ele mostra que está bem.
 */
export class Travamentos {
  /** @param abrir - No navegador, `() => localStorage`. */
  constructor(private readonly abrir: () => Pick<Storage, 'getItem' | 'setItem'>) {}

  /** Se o código com esta {@link impressao} está marcado. */
  tem(marca: string): boolean {
    return this.ler().includes(marca);
  }

  /** Põe ou tira a marca. */
  anotar(marca: string, suspeito: boolean): void {
    const marcas = this.ler().filter((outra) => outra !== marca);
    if (suspeito) marcas.push(marca);
    try {
      this.abrir().setItem(CHAVE, marcas.slice(-MAIS_MARCAS).join(' '));
    } catch {
      // Sem onde guardar, o código que trava também não volta depois de recarregar.
    }
  }

  private ler(): string[] {
    try {
      return this.abrir().getItem(CHAVE)?.match(/\S+/g) ?? [];
    } catch {
      return [];
    }
  }
}

/** Um resumo curto do projeto (FNV-1a), que não depende da ordem dos arquivos. */
export function impressao(projeto: Projeto): string {
  let soma = 0;
  for (const par of projeto) {
    let resumo = 0x811c9dc5;
    for (const texto of par) {
      for (let i = 0; i < texto.length; i++)
        resumo = Math.imul(resumo ^ texto.charCodeAt(i), 0x01000193);
    }
    soma += resumo >>> 0;
  }
  return soma.toString(36);
}
