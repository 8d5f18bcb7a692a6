import { inject, injectable, multiInject, preDestroy } from 'inversify';
import type { Personagem } from '../../../model/wumboss/Personagem';
import { Submundo } from '../../../model/wumboss/Submundo';
import { Controle } from '../../Controle';
import { alvoMaisProximo } from './arredores';
import type { Atalho } from './Atalho';
import { ATALHO } from '../../tokens';
import type { BotaoDaManete } from '../../entrada/manetes/lerManete';
import { Manetes, type Aperto } from '../../entrada/manetes/Manetes';

/** Identifica o {@link Apontador} no contêiner. */
export const APONTADOR = Symbol('Apontador');

/** Quem mostra o inimigo que está na mira. */
export interface Apontador {
  /** Põe a mira em um inimigo, ou, sem um, a tira. */
  mirar(alvo: Personagem | undefined): void;
}

/** Cada botão vale por uma tecla de fábrica, e por isso manda o mesmo texto que ela. */
const TECLAS: Partial<Record<BotaoDaManete, string>> = {
  norte: 'ArrowUp',
  sul: 'ArrowDown',
  oeste: 'ArrowLeft',
  leste: 'ArrowRight',
  a: 'KeyF',
  b: 'KeyO',
  x: 'Space',
  lt: 'KeyZ',
  rt: 'KeyH',
  l3: 'KeyQ',
  r3: 'KeyQ',
  select: 'Escape',
  start: 'Escape',
};

/** O que o `Teclado` é para as teclas: transforma cada botão do controle no texto de um comando. */
@injectable()
export class ManeteDoSubmundo {
  private alvo: Personagem | undefined;
  private segurado: BotaoDaManete | undefined;
  private readonly pararDeOuvir: () => void;

  /**
   * @param manetes - De onde vêm os botões.
   * @param atalhos - O que cada tecla quer dizer.
   * @param jogo - Onde estão os inimigos.
   * @param controle - Quem recebe o texto.
   * @param apontador - Quem mostra a mira.
   */
  constructor(
    @inject(Manetes) manetes: Manetes,
    @multiInject(ATALHO) private readonly atalhos: readonly Atalho[],
    @inject(Submundo) private readonly jogo: Submundo,
    @inject(Controle) private readonly controle: Controle,
    @inject(APONTADOR) private readonly apontador: Apontador,
  ) {
    this.pararDeOuvir = manetes.ouvir((aperto) => this.aoApertar(aperto));
  }

  /** Solta o controle, para que ele não mande em uma partida que já se foi. */
  @preDestroy()
  desligar(): void {
    this.pararDeOuvir();
  }

  private aoApertar({ botao, fase }: Aperto): void {
    const atalho = this.atalhos.find(({ teclas }) => teclas.includes(TECLAS[botao] ?? ''));
    if (fase === 'desceu') this.segurado = botao;
    if (botao !== this.segurado) return;
    if (fase === 'subiu' || (fase === 'repetiu' && !atalho?.podeRepetir?.(this.jogo))) {
      // Depois de parar diante de um perigo, só um toque novo faz o herói seguir.
      this.segurado = undefined;
      return;
    }
    if (botao === 'lb' || botao === 'rb') return this.trocarDeAlvo(botao === 'lb' ? -1 : 1);

    if (botao !== 'a' || !this.alvo || !this.aVista.includes(this.alvo)) this.mirar(undefined);
    const casa = this.alvo?.posicao;
    const texto = casa ? `atacar ${casa.x} ${casa.y}` : atalho?.comando(this.jogo);
    if (botao === 'y') this.controle.enviar('itens');
    else if (texto) this.controle.enviar(texto);
  }

  private get aVista(): Personagem[] {
    return this.jogo.visao.inimigos.filter(({ oculto }) => !oculto);
  }

  /** O primeiro toque mostra quem já seria atacado; os seguintes passam pelos outros. */
  private trocarDeAlvo(passo: number): void {
    const { aVista } = this;
    const atual = aVista.findIndex((inimigo) => inimigo === this.alvo);
    this.mirar(atual < 0 ? alvoMaisProximo(this.jogo) : aVista.at((atual + passo) % aVista.length));
  }

  private mirar(alvo: Personagem | undefined): void {
    if (alvo !== this.alvo) this.apontador.mirar(alvo);
    this.alvo = alvo;
  }
}
