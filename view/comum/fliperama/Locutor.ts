import { inject, injectable, preDestroy } from 'inversify';
import type { Observada } from '../../Observada';
import { comAtributos, criar, preencher, regiao } from '../dom/dom';
import { EFEITOS } from '../som/efeitos';
import { Som, type Musica } from '../som/Som';
import { PARTIDA } from '../../tokens';
import { ANDAMENTO, type Andamento } from './Andamento';

/** Identifica a `Musica` do jogo, que pode ser `undefined`. */
export const MUSICA = Symbol('Musica');

const BIPE = [{ hertz: 440, duracao: 0.1, volume: 0.4 }];
const LARGADA = [{ hertz: 880, duracao: 0.25, volume: 0.4 }];

/** O que é igual em todos os jogos: conta "3, 2, 1", põe a música e toca a vinheta do fim. */
@injectable()
export class Locutor {
  private readonly letreiro = comAtributos(criar('div', 'contagem'), { role: 'status' });
  private contagem = 0;

  /**
   * @param partida - Quem avisa do fim.
   * @param andamento - De onde vem a contagem.
   * @param som - Quem toca.
   * @param musica - O que toca enquanto o relógio anda.
   */
  constructor(
    @inject(PARTIDA) partida: Observada,
    @inject(ANDAMENTO) andamento: Andamento,
    @inject(Som) private readonly som: Som,
    @inject(MUSICA) musica: Musica | undefined,
  ) {
    regiao('palco').append(this.letreiro);
    andamento.observar(() => {
      const { ligado, contagem } = andamento;
      this.contar(contagem, ligado);
      som.repetir(ligado && !contagem && partida.jogo.situacao === 'jogando' ? musica : undefined);
    });
    partida.observar('terminou', ({ situacao }) => {
      som.tocar(situacao === 'vitoria' ? EFEITOS.vitoria : EFEITOS.derrota);
    });
  }

  /** Tira a contagem da tela, e a música do ar. */
  @preDestroy()
  encerrar(): void {
    this.letreiro.remove();
    this.som.repetir(undefined);
  }

  private contar(contagem: number, ligado: boolean): void {
    if (contagem === this.contagem) return;
    this.contagem = contagem;
    preencher(this.letreiro, contagem > 0 && criar('b', '', String(contagem)));
    if (ligado) this.som.tocar(contagem > 0 ? BIPE : LARGADA);
  }
}
