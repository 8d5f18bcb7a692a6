import type { Comando } from '../../nucleo/Comando';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import { Chao } from '../entidades/terrenos/Chao';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';
import type { Terreno } from '../Terreno';
import { Memoria } from './Memoria';

/** Um momento do ensaio. Chamar a função leva o jogo de volta a ele. */
export type Marca = () => void;

/** O terreno de uma sala. Só os que têm campos a mais que o chão podem mudar por dentro. */
interface Relevo {
  readonly todos: readonly Terreno[];
  readonly comEstado: readonly Terreno[];
}

const CAMPOS_DO_CHAO = Object.keys(new Chao()).length;

/**
 * Um jogo de rascunho, em que o robô experimenta jogadas com as regras de verdade e volta atrás.
 * Um turno só mexe na sala do herói e naquela a que ele chega: por isso uma marca custa pouco.
 */
export class Ensaio {
  private readonly relevos = new Map<Sala, Relevo>();
  /** Como está cada sala enquanto o herói anda por outra. */
  private readonly emRepouso = new Map<Sala, Marca>();

  /** @param jogo - Uma cópia do jogo, que o ensaio vai alterar. */
  constructor(readonly jogo: Submundo) {
    for (const sala of jogo.caverna.salas) this.emRepouso.set(sala, this.marcarSala(sala));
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
    for (const comando of comandos) {
      const { sala } = this.jogo;
      this.tentar([comando]);
      if (this.jogo.sala !== sala) this.emRepouso.set(sala, this.marcarSala(sala));
    }
  }

  /** Guarda o momento atual. Ele pode ser retomado de qualquer outro, até uma porta adiante. */
  marcar(): Marca {
    const { jogo } = this;
    const { sala, situacao, turno, inimigosDerrotados } = jogo;
    const { ultimoId } = jogo.fabrica;
    const { estado } = jogo.sorteio;
    const reporSala = this.marcarSala(sala);
    return () => {
      if (jogo.sala !== sala) this.emRepouso.get(jogo.sala)?.();
      reporSala();
      Object.assign(jogo, { sala, situacao, turno, inimigosDerrotados });
      jogo.fabrica.ultimoId = ultimoId;
      jogo.sorteio.estado = estado;
    };
  }

  private marcarSala(sala: Sala): Marca {
    const { ocupantes, visitada } = sala;
    const relevo = this.relevoDe(sala);
    const memoria = new Memoria();
    for (const entidade of [...ocupantes, ...relevo.comEstado]) memoria.anotar(entidade);
    return () => {
      for (const ocupante of sala.ocupantes) sala.retirar(ocupante);
      memoria.devolver();
      for (const ocupante of ocupantes) sala.colocar(ocupante, ocupante.posicao);
      sala.celulas.valores.forEach((celula, i) => (celula.terreno = relevo.todos[i] as Terreno));
      sala.visitada = visitada;
    };
  }

  private relevoDe(sala: Sala): Relevo {
    const anterior = this.relevos.get(sala);
    const celulas = sala.celulas.valores;
    if (anterior && celulas.every(({ terreno }, i) => terreno === anterior.todos[i]))
      return anterior;
    const todos = sala.terrenos;
    const comEstado = todos.filter((terreno) => Object.keys(terreno).length > CAMPOS_DO_CHAO);
    this.relevos.set(sala, { todos, comEstado });
    return { todos, comEstado };
  }
}
