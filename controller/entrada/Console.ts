import { inject, injectable, preDestroy } from 'inversify';
import { Controle } from '../Controle';
import { CAMPO_DO_CONSOLE, JANELA } from '../tokens';
import { HistoricoDoConsole } from './HistoricoDoConsole';
import type { Janela } from './Janela';

/** O campo em que se digitam comandos. A tecla C entra nele, e Esc devolve as teclas ao jogo. */
@injectable()
export class Console {
  private readonly pararDeOuvir: () => void;

  /**
   * @param janela - De onde vem a tecla que abre o console.
   * @param campo - Onde se digita.
   * @param historico - O que já foi digitado, nesta partida ou nas anteriores.
   * @param controle - Quem recebe o texto.
   */
  constructor(
    @inject(JANELA) janela: Janela,
    @inject(CAMPO_DO_CONSOLE) private readonly campo: HTMLInputElement,
    @inject(HistoricoDoConsole) private readonly historico: HistoricoDoConsole,
    @inject(Controle) private readonly controle: Controle,
  ) {
    campo.onkeydown = (evento) => this.aoDigitar(evento);
    this.pararDeOuvir = janela.ouvirTeclas((evento) => {
      if (evento.code !== 'KeyC') return;
      evento.preventDefault();
      campo.focus();
    });
  }

  /** Solta o campo. */
  @preDestroy()
  desligar(): void {
    this.campo.onkeydown = null;
    this.pararDeOuvir();
  }

  private aoDigitar(evento: KeyboardEvent): void {
    const { campo, historico } = this;
    // No meio de um acento, Enter e as setas ainda pertencem ao teclado do sistema.
    if (evento.isComposing) return;
    if (evento.key === 'Enter') this.enviar();
    else if (evento.key === 'ArrowUp') campo.value = historico.andar(-1, campo.value);
    else if (evento.key === 'ArrowDown') campo.value = historico.andar(1, campo.value);
    else if (evento.key === 'Escape') campo.blur();
    else return;
    evento.preventDefault();
  }

  private enviar(): void {
    const texto = this.campo.value.trim();
    this.campo.value = '';
    if (!texto) return;
    this.historico.anotar(texto);
    this.controle.enviar(texto);
  }
}
