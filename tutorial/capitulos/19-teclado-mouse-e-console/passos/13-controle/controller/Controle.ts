import { ErroDoJogo } from '../model/nucleo/erros/ErroDoJogo';
import { Partida } from '../model/nucleo/Partida';
import { Interpretador } from './Interpretador';

/** O C do MVC: recebe texto, pede ao interpretador que o leia e entrega o comando a quem o cumpre. */
export class Controle {
  /**
   * @param interpretador - Quem lê o texto.
   * @param partida - Quem recebe os comandos que são assunto das regras.
   */
  constructor(
    private readonly interpretador: Interpretador,
    private readonly partida: Partida,
  ) {}

  /** Cumpre um comando. Um texto errado vira o evento `recusou` e não muda nada. */
  enviar(texto: string): void {
    try {
      this.partida.executar(this.interpretador.interpretar(texto));
    } catch (erro) {
      if (!(erro instanceof ErroDoJogo)) throw erro;
      this.partida.publicar('recusou', { motivo: erro.message });
    }
  }
}
