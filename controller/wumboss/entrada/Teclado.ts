import { inject, injectable, multiInject, preDestroy } from 'inversify';
import { Submundo } from '../../../model/wumboss/Submundo';
import { Controle } from '../../Controle';
import { ATALHO, JANELA } from '../../tokens';
import type { Atalho } from './Atalho';
import type { Janela } from '../../entrada/Janela';
import { Repeticao } from '../../entrada/Repeticao';

/** Transforma cada tecla no texto de um comando: ↑ vira `mover norte`. */
@injectable()
export class Teclado {
  private readonly repeticao = new Repeticao();
  private readonly pararDeOuvir: () => void;

  /**
   * @param janela - De onde vêm as teclas.
   * @param atalhos - O que cada tecla quer dizer.
   * @param jogo - Há teclas cujo comando depende dele, como as dos itens.
   * @param controle - Quem recebe o texto.
   */
  constructor(
    @inject(JANELA) janela: Janela,
    @multiInject(ATALHO) private readonly atalhos: readonly Atalho[],
    @inject(Submundo) private readonly jogo: Submundo,
    @inject(Controle) private readonly controle: Controle,
  ) {
    this.pararDeOuvir = janela.ouvirTeclas((evento) => this.aoApertar(evento));
  }

  /** Solta o teclado, para que ele não mande em uma partida que já se foi. */
  @preDestroy()
  desligar(): void {
    this.pararDeOuvir();
  }

  private aoApertar(evento: KeyboardEvent): void {
    const atalho = this.atalhos.find(({ teclas }) => teclas.includes(evento.code));
    if (!atalho) return;
    // Sem isto, as setas e o espaço também rolariam a página.
    evento.preventDefault();
    if (!this.repeticao.aceita(evento, atalho.podeRepetir?.(this.jogo) ?? false)) return;
    const texto = atalho.comando(this.jogo);
    if (texto) this.controle.enviar(texto);
  }
}
