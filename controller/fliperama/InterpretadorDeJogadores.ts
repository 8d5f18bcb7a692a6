import type { Comando } from '../../model/nucleo/Comando';
import { ErroDeComando } from '../../model/nucleo/erros/ErroDeComando';
import { Interpretador } from '../Interpretador';
import { separarPalavras } from '../palavras';
import type { Verbo } from '../Verbo';

/** Um interpretador que entende também `jogador 2 mover norte`. */
export class InterpretadorDeJogadores extends Interpretador {
  /**
   * @param verbos - Os comandos que existem nesta partida.
   * @param jogadores - Quantas pessoas o jogo aceita.
   */
  constructor(
    verbos: readonly Verbo[],
    private readonly jogadores: number,
  ) {
    super(verbos);
  }

  /** Lê um comando. Sem `jogador N` na frente, ele é do primeiro. */
  override interpretar(texto: string): Comando {
    const partes = /^jogador ?(\d*):?(?: |$)(.*)/.exec(separarPalavras(texto).join(' '));
    if (!partes) return super.interpretar(texto);
    const [, numero, resto = ''] = partes;
    const jogador = Number(numero);
    if (jogador >= 1 && jogador <= this.jogadores) return { ...super.interpretar(resto), jogador };
    throw new ErroDeComando(
      this.jogadores === 1
        ? 'Este jogo é para uma pessoa só. Digite o comando sem "jogador" na frente.'
        : `Depois de "jogador" vem um número de 1 a ${this.jogadores}, e então o comando.`,
    );
  }

  /** A lista dos comandos, um por linha. */
  override ajuda(): string {
    const aMais =
      this.jogadores > 1 ? '\njogador N COMANDO: dá o comando em nome do jogador N' : '';
    return super.ajuda() + aMais;
  }
}
