import { inject, injectable, preDestroy } from 'inversify';
import { Controle } from '../Controle';
import type { Janela } from '../entrada/Janela';
import { Teclas } from '../entrada/teclas/Teclas';
import { JANELA } from '../tokens';
import { Botoeira } from './Botoeira';
import { NAVEGADOR, type Navegador } from './Navegador';

/** As teclas que valem em todos os jogos, e o comando de cada uma. */
export const TECLAS_COMUNS: Readonly<Record<string, string>> = {
  Escape: 'pausar',
  KeyP: 'pausar',
  KeyM: 'som',
  KeyT: 'tela',
};

/** Mesmo em um jogo que não as usa, estas teclas não devem rolar a página. */
const ROLAM_A_PAGINA = /^(Arrow|Space|Page)/;

/** O teclado de um jogo em tempo real, em que importa também a hora em que a tecla sobe. */
@injectable()
export class TecladoContinuo {
  private readonly pararDeOuvir: () => void;

  /**
   * @param janela - De onde vêm as teclas que são do jogo.
   * @param navegador - De onde vêm as que sobem, mesmo que o foco tenha mudado de lugar.
   * @param botoeira - Quem recebe as teclas dos botões.
   * @param controle - Quem recebe as teclas comuns.
   * @param teclas - O que foi trocado. As que descem já chegam da `janela` como as de fábrica.
   */
  constructor(
    @inject(JANELA) janela: Janela,
    @inject(NAVEGADOR) private readonly navegador: Navegador,
    @inject(Botoeira) private readonly botoeira: Botoeira,
    @inject(Controle) private readonly controle: Controle,
    @inject(Teclas) private readonly teclas: Teclas,
  ) {
    this.pararDeOuvir = janela.ouvirTeclas((evento) => this.aoDescer(evento));
    navegador.addEventListener('keyup', this.aoSubir);
    navegador.addEventListener('blur', this.aoPerderOFoco);
  }

  /** Solta o teclado, para que ele não mande em uma partida que já se foi. */
  @preDestroy()
  desligar(): void {
    this.pararDeOuvir();
    this.navegador.removeEventListener('keyup', this.aoSubir);
    this.navegador.removeEventListener('blur', this.aoPerderOFoco);
  }

  private aoDescer(evento: KeyboardEvent): void {
    const { code, repeat } = evento;
    const botao = this.botoeira.botoes.find(({ teclas }) => teclas.includes(code));
    const comum = TECLAS_COMUNS[code];
    if (botao || comum || ROLAM_A_PAGINA.test(code)) evento.preventDefault();
    // Uma tecla que vem segurada desde a pausa volta a valer, se for das que se seguram.
    const retomada = botao?.aoSoltar && !this.botoeira.segura(code);
    if (repeat && !retomada) return;
    if (botao) this.botoeira.apertar(botao, code);
    else if (comum) this.controle.enviar(comum);
  }

  private readonly aoSubir = ({ code }: KeyboardEvent): void =>
    this.botoeira.soltar(this.teclas.deFabrica(code));

  // Em outra janela, a tecla sobe sem que a página fique sabendo.
  private readonly aoPerderOFoco = (): void => this.botoeira.soltarTodos();
}
