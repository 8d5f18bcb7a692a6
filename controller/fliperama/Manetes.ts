import type { Lugar } from './Botao';
import type { Navegador } from './Navegador';

/** Recebe cada botão que desce ou sobe. O primeiro controle ligado é o do jogador 1. */
export type OuvinteDeManete = (jogador: number, lugar: Lugar | 'menu', apertado: boolean) => void;

/** O que se lê de um controle de videogame. */
export interface Manete {
  /** Os botões, na ordem do mapeamento padrão dos navegadores. */
  readonly buttons: readonly { readonly pressed: boolean }[];
  /** As alavancas, de -1 a 1. */
  readonly axes: readonly number[];
}

/** Até onde a alavanca vai sem querer, só com o peso do dedo. */
const FOLGA = 0.5;

function lugaresApertados({ buttons, axes: [x = 0, y = 0] }: Manete): (Lugar | 'menu')[] {
  const algum = (...numeros: number[]): boolean => numeros.some((n) => buttons[n]?.pressed);
  const estado = {
    norte: algum(12) || y < -FOLGA,
    sul: algum(13) || y > FOLGA,
    oeste: algum(14) || x < -FOLGA,
    leste: algum(15) || x > FOLGA,
    a: algum(0, 2, 5, 7),
    b: algum(1, 3, 4, 6),
    menu: algum(8, 9),
  };
  return (Object.keys(estado) as (keyof typeof estado)[]).filter((lugar) => estado[lugar]);
}

/** Os controles de videogame. O navegador não avisa dos botões: é preciso olhar a cada quadro. */
export class Manetes {
  private antes: (Lugar | 'menu')[][] = [];
  private olhando = false;

  /**
   * @param navegador - Quem avisa que um controle foi ligado.
   * @param listar - Devolve os controles. Há um `null` em cada entrada vazia.
   * @param ouvinte - Quem fica sabendo.
   */
  constructor(
    private readonly navegador: Navegador,
    private readonly listar: () => readonly (Manete | null)[],
    private readonly ouvinte: OuvinteDeManete,
  ) {
    navegador.addEventListener('gamepadconnected', () => this.olhando || this.olhar());
  }

  private olhar(): void {
    const { antes } = this;
    const agora = this.listar().flatMap((manete) => (manete ? [lugaresApertados(manete)] : []));
    this.antes = agora;
    this.olhando = agora.length > 0;
    if (this.olhando) this.navegador.requestAnimationFrame(() => this.olhar());
    this.avisar(antes, agora, false);
    this.avisar(agora, antes, true);
  }

  /** Conta ao ouvinte o que está em uma leitura e falta na outra. */
  private avisar(uma: Manetes['antes'], outra: Manetes['antes'], apertado: boolean): void {
    uma.forEach((lugares, i) => {
      for (const lugar of lugares) {
        if (!outra[i]?.includes(lugar)) this.ouvinte(i + 1, lugar, apertado);
      }
    });
  }
}
