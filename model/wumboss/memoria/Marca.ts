import { Catalogo } from '../../nucleo/Catalogo';
import { Jogo } from '../../nucleo/Jogo';
import type { Caverna } from '../Caverna';
import { Sala } from '../Sala';
import type { Submundo } from '../Submundo';
import { Memoria } from './Memoria';

/** Um instante do jogo inteiro, a que se pode voltar. */
export class Marca {
  /** A caverna daquele instante. */
  readonly caverna: Caverna;
  /** Uma memória para cada sala. A que não mudou divide a sua com a marca anterior. */
  readonly salas: readonly Memoria[];
  private readonly geral: Memoria;
  private readonly classes: Memoria;

  /**
   * @param jogo - O jogo a marcar.
   * @param anterior - Uma marca do mesmo jogo, de que aproveitar o que continua igual.
   */
  constructor(jogo: Submundo, anterior?: Marca) {
    const antiga = anterior?.caverna === jogo.caverna ? anterior : undefined;
    this.caverna = jogo.caverna;
    // Todas as salas são conferidas: uma entidade pode mexer em qualquer uma, de onde estiver.
    this.salas = jogo.caverna.salas.map(
      (sala, i) => antiga?.salas[i]?.renovar() ?? lembrarSala(sala, jogo),
    );
    this.geral = antiga?.geral.renovar() ?? lembrarGeral(jogo);
    this.classes = antiga?.classes.renovar() ?? Memoria.de([jogo.fabrica.catalogo]);
  }

  /** Diz se o jogo não mudou entre a outra marca e esta, que foi feita a partir dela. */
  igualA(outra: Marca): boolean {
    return this.geral === outra.geral && this.salas.every((sala, i) => sala === outra.salas[i]);
  }

  /** Diz se o herói e a sala dele continuam como neste instante. Custa bem menos que outra marca. */
  valePorPerto({ sala }: Submundo): boolean {
    const memorias = [this.geral, this.salas[sala.numero - 1]];
    return memorias.every((memoria) => memoria && memoria.renovar() === memoria);
  }

  /** Leva o jogo de volta a este instante. */
  devolver(): void {
    for (const memoria of [...this.salas, this.geral, this.classes]) memoria.devolver();
  }
}

/** Diz se o objeto tem uma memória só dele, e por isso fica fora da dos outros. */
export function temMemoriaPropria(objeto: object): boolean {
  return objeto instanceof Sala || objeto instanceof Jogo || objeto instanceof Catalogo;
}

/** A memória de uma sala, com tudo o que há nela, menos o herói. */
export function lembrarSala(sala: Sala, { heroi }: Submundo): Memoria {
  return Memoria.de([sala], (objeto) => objeto === heroi || temMemoriaPropria(objeto));
}

/** A memória do que não é de sala nenhuma: o herói, os contadores e os sorteios. */
export function lembrarGeral(jogo: Submundo): Memoria {
  return Memoria.de([jogo], temMemoriaPropria);
}
