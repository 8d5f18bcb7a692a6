import type { Comando } from '../../nucleo/Comando';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import { lembrarGeral, lembrarSala } from '../memoria/Marca';
import type { Memoria } from '../memoria/Memoria';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';

/** Um momento do ensaio. Chamar a função leva o jogo de volta a ele. */
export type Volta = () => void;

/**
 * Um jogo de rascunho, em que o robô experimenta jogadas com as regras de verdade e volta atrás.
 * Para que isso custe pouco, só voltam a sala do herói e aquela a que ele chega.
 */
export class Ensaio {
  /** Como está cada sala enquanto o herói anda por outra. */
  private readonly emRepouso = new Map<Sala, Memoria>();
  /** As memórias do último momento marcado ou retomado. As do próximo aproveitam quase tudo delas. */
  private recentes: { sala: Sala; daSala: Memoria; geral: Memoria };

  /** @param jogo - Uma cópia do jogo, que o ensaio vai alterar. */
  constructor(readonly jogo: Submundo) {
    for (const sala of jogo.caverna.salas) this.emRepouso.set(sala, lembrarSala(sala, jogo));
    const { sala } = jogo;
    this.recentes = { sala, daSala: lembrarSala(sala, jogo), geral: lembrarGeral(jogo) };
  }

  /** Experimenta comandos, e diz se as regras aceitaram todos. */
  tentar(comandos: readonly Comando[]): boolean {
    try {
      for (const comando of comandos) this.jogo.executar(comando);
      return true;
    } catch (erro) {
      if (erro instanceof JogadaRecusada) return false;
      throw erro;
    } finally {
      this.jogo.recolherAnuncios();
    }
  }

  /** Joga um plano para valer: as marcas feitas antes dele deixam de servir. */
  cumprir(comandos: readonly Comando[]): void {
    const { jogo } = this;
    for (const comando of comandos) {
      const { sala } = jogo;
      this.tentar([comando]);
      if (jogo.sala !== sala) this.emRepouso.set(sala, lembrarSala(sala, jogo));
    }
  }

  /** Guarda o momento atual. Ele pode ser retomado de qualquer outro, até uma porta adiante. */
  marcar(): Volta {
    const { jogo, recentes } = this;
    const { sala } = jogo;
    const daSala = sala === recentes.sala ? recentes.daSala.renovar() : lembrarSala(sala, jogo);
    const momento = (this.recentes = { sala, daSala, geral: recentes.geral.renovar() });
    return () => {
      if (jogo.sala !== sala) this.emRepouso.get(jogo.sala)?.devolver();
      momento.daSala.devolver();
      momento.geral.devolver();
      this.recentes = momento;
    };
  }
}
