import type { AbrirArmazenamento } from '../../../../controller/armazenamento/Armazenamento';
import { Guardado } from '../../../../controller/armazenamento/Guardado';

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
  private readonly marcas: Guardado<string[]>;

  /**
   * @param abrir - No navegador, `() => localStorage`.
   * @param abas - Por onde falar com as outras abas.
   * @param rodaBem - Se esta aba está rodando o código, e ele responde.
   */
  constructor(
    abrir: AbrirArmazenamento,
    private readonly abas: BroadcastChannel,
    rodaBem: (marca: string) => boolean,
  ) {
    this.marcas = new Guardado<string[]>(abrir, CHAVE, {
      ler: (texto) => texto.match(/\S+/g) ?? [],
      escrever: (marcas) => marcas.join(' '),
    });
    abas.addEventListener('message', ({ data: { tipo, marca } }: MessageEvent<Fala>) => {
      if (tipo === 'pergunta' && rodaBem(marca)) this.falar({ tipo: 'resposta', marca });
    });
  }

  /** Se o código com esta impressão está marcado, e não é só por estar rodando em outra aba. */
  async travou(marca: string): Promise<boolean> {
    const marcado = (): boolean => !this.marcas.provisorio && !!this.marcas.ler()?.includes(marca);
    return marcado() && !(await this.rodaEmOutraAba(marca)) && marcado();
  }

  /** Põe ou tira a marca. */
  anotar(marca: string, suspeito: boolean): void {
    const marcas = this.marcas.ler()?.filter((outra) => outra !== marca) ?? [];
    if (suspeito) marcas.push(marca);
    this.marcas.gravar(marcas.slice(-MAIS_MARCAS));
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
}
