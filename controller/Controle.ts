import { inject, injectable } from 'inversify';
import type { Comando } from '../model/nucleo/Comando';
import { ErroDoJogo } from '../model/nucleo/erros/ErroDoJogo';
import { Partida } from '../model/nucleo/Partida';
import { Interpretador } from './Interpretador';

/** O C do MVC: recebe texto, pede ao interpretador que o leia e entrega o comando a quem o cumpre. */
@injectable()
export class Controle {
  /**
   * @param interpretador - Quem lê o texto.
   * @param partida - Quem recebe os comandos que são assunto das regras.
   */
  constructor(
    @inject(Interpretador) private readonly interpretador: Interpretador,
    @inject(Partida) private readonly partida: Partida,
  ) {}

  /** Cumpre um comando. Um texto errado vira o evento `recusou` e não muda nada. */
  enviar(texto: string): void {
    try {
      this.cumprir(this.interpretador.interpretar(texto));
    } catch (erro) {
      if (!(erro instanceof ErroDoJogo)) throw erro;
      this.partida.publicar('recusou', { motivo: erro.message });
    }
  }

  private cumprir(comando: Comando): void {
    const verbo = this.interpretador.verbos.findLast(({ nome }) => nome === comando.verbo);
    if (comando.verbo === 'ajuda')
      this.partida.publicar('avisou', { texto: this.interpretador.ajuda() });
    else if (verbo?.executar) verbo.executar(comando);
    else this.partida.executar(comando);
  }
}
