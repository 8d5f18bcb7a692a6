import type { Direcao } from '../../model/grade/Direcao';
import { comando, type Comando } from '../../model/nucleo/Comando';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';
import { caminhoLivre } from '../entrada/arredores';
import type { Verbo } from '../Verbo';
import { lerDirecao } from './argumentos';

/** `correr leste`: uma série de `mover`, enquanto o caminho estiver livre. */
export class VerboCorrer implements Verbo {
  readonly nome = 'correr';
  readonly parametros = 'DIREÇÃO';
  readonly descricao = 'anda em linha reta, até algo pedir atenção';

  /** @param partida - Quem recebe os passos. */
  constructor(private readonly partida: PartidaDoSubmundo) {}

  ler(palavras: readonly string[]): Comando['argumentos'] {
    return [lerDirecao(this.nome, palavras)];
  }

  executar({ argumentos }: Comando): void {
    // O argumento saiu de `ler`, e por isso é uma direção.
    const direcao = argumentos[0] as Direcao;
    while (caminhoLivre(direcao, this.partida.jogo)) {
      this.partida.executar(comando('mover', direcao));
    }
  }
}
