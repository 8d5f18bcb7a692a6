import type { Projeto } from '../../projeto/Projeto';

const CHAVE = 'wumboss:oficina:travamentos';
const MAIS_MARCAS = 20;
/** Quantos milissegundos outra aba tem para dizer que o código está rodando bem nela. */
const PRAZO_DA_RESPOSTA = 3000;

/** O que uma aba diz às outras sobre um código marcado. */
interface Fala {
  readonly tipo: 'pergunta' | 'resposta';
  readonly marca: string;
}

/**
 * Lembra que códigos travaram. Uma página travada não consegue anotar nada; por isso todo código
 * é marcado antes de rodar, e a marca só sai quando ele mostra que está bem.
 */
export class Travamentos {
  /**
   * @param abrir - No navegador, `() => localStorage`.
   * @param abas - Por onde falar com as outras abas.
   * @param rodaBem - Se esta aba está rodando o código, e ele responde.
   */
  constructor(
    private readonly abrir: () => Pick<Storage, 'getItem' | 'setItem'>,
    private readonly abas: BroadcastChannel,
    rodaBem: (marca: string) => boolean,
  ) {
    abas.addEventListener('message', ({ data: { tipo, marca } }: MessageEvent<Fala>) => {
      if (tipo === 'pergunta' && rodaBem(marca)) this.falar({ tipo: 'resposta', marca });
    });
  }

  /** Se o código com esta {@link impressao} está marcado, e não é só por estar rodando em outra aba. */
  async travou(marca: string): Promise<boolean> {
    const marcado = (): boolean => this.ler().includes(marca);
    return marcado() && !(await this.rodaEmOutraAba(marca)) && marcado();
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

  private rodaEmOutraAba(marca: string): Promise<boolean> {
    return new Promise((responder) => {
      const ouvir = ({ data }: MessageEvent<Fala>): void => {
        if (data.tipo === 'resposta' && data.marca === marca) responder(true);
      };
      this.abas.addEventListener('message', ouvir);
      setTimeout(() => {
        this.abas.removeEventListener('message', ouvir);
        responder(false);
      }, PRAZO_DA_RESPOSTA);
      this.falar({ tipo: 'pergunta', marca });
    });
  }

  private falar(fala: Fala): void {
    this.abas.postMessage(fala);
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
