import { inject, injectable } from 'inversify';
import type { Ficha } from '../../../model/nucleo/Ficha';
import type { Sala } from '../../../model/wumboss/Sala';
import { PARTIDA } from '../../tokens';
import type { PartidaObservada } from '../PartidaObservada';

/** Algo que vale lembrar no fim. Sem um feito nem um dano, é só a chegada a uma sala. */
interface Marco {
  readonly turno: number;
  readonly sala: number;
  readonly feito?: Feito;
  readonly dano?: number;
}

/** Um inimigo derrotado, ou um item achado. */
export interface Feito {
  /** Para desenhá-lo. */
  readonly ficha: Ficha;
  /** O que se fez, como "derrotar o Orc com a Espada". */
  readonly frase: string;
  /** Quanto ele importa: a vida do inimigo. A de um item é 0. */
  readonly peso: number;
}

/** Anota por onde o herói passou e o que fez em cada sala, para o cartão do fim. */
@injectable()
export class Trajeto {
  private marcos: Marco[] = [];

  /** @param partida - O que acompanhar. */
  constructor(@inject(PARTIDA) private readonly partida: PartidaObservada) {
    const { jogo } = partida;
    const anotar = (marco: Partial<Marco>): void => {
      this.marcos.push({ turno: jogo.turno, sala: jogo.sala.numero, ...marco });
    };
    partida.observar('entrou', ({ sala, primeiraVez }) => {
      if (primeiraVez) anotar({ sala: sala.numero });
    });
    partida.observar('pegou', ({ item: { ficha, nomeComArtigo } }) =>
      anotar({ feito: { ficha, frase: `achar ${nomeComArtigo}`, peso: 0 } }),
    );
    partida.observar('morreu', ({ criatura, causa }) => {
      if (criatura.categoria !== 'inimigo') return;
      const arma = causa === jogo.heroi && jogo.heroi.arma;
      const frase = `derrotar ${criatura.nomeComArtigo}${arma ? ` com ${arma.nomeComArtigo}` : ''}`;
      anotar({ feito: { ficha: criatura.ficha, frase, peso: criatura.vidaMaxima } });
    });
    for (const evento of ['golpeou', 'feriu'] as const) {
      partida.observar(evento, ({ alvo, dano }) => {
        if (alvo === jogo.heroi && dano > 0) anotar({ dano });
      });
    }
    partida.observar('restaurou', () => {
      this.marcos = this.marcos.filter(({ turno }) => turno <= jogo.turno);
    });
  }

  /** As salas visitadas, na ordem em que o herói chegou a elas. */
  get salas(): Sala[] {
    const chegada = ({ numero }: Sala): number =>
      numero === 1 ? -1 : this.marcos.findIndex(({ sala }) => sala === numero);
    const { salas } = this.partida.jogo.caverna;
    return salas.filter(({ visitada }) => visitada).sort((a, b) => chegada(a) - chegada(b));
  }

  /** Quanta vida o herói perdeu da última vez em que se feriu. */
  get ultimoDano(): number | undefined {
    return this.marcos.findLast(({ dano }) => dano)?.dano;
  }

  /** O maior feito em uma sala ou, sem uma, na partida inteira. */
  maiorFeito(onde?: Sala): Feito | undefined {
    return this.marcos
      .filter(({ sala }) => !onde || sala === onde.numero)
      .flatMap(({ feito }) => feito ?? [])
      .sort((a, b) => b.peso - a.peso)[0];
  }

  /** Põe no começo o que aconteceu antes de a partida ser salva. */
  continuar(antigo: Trajeto): void {
    this.marcos.unshift(...antigo.marcos);
  }
}
