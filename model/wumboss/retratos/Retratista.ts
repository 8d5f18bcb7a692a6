import type { Entidade } from '../../nucleo/Entidade';
import type { Sala } from '../Sala';
import type { Submundo } from '../Submundo';
import { Empacotador } from './Empacotador';
import type { Retrato } from './Retrato';
import { retratarSala } from './retratarSala';

/** Tira retratos de um jogo, só das salas que podem ter mudado desde o retrato anterior. */
export class Retratista {
  private readonly moradas = new WeakMap<Entidade, Sala>();
  private pendentes: Set<number>;

  /** @param jogo - O jogo a retratar. O primeiro retrato traz todas as salas. */
  constructor(private readonly jogo: Submundo) {
    this.pendentes = new Set(jogo.caverna.salas.map(({ numero }) => numero));
  }

  /** Inclui esta sala no próximo retrato. */
  anotar(sala: Sala): void {
    this.pendentes.add(sala.numero);
  }

  /** O retrato de agora, com as salas anotadas. Lança `ErroDeSalvamento` se algo não cabe nele. */
  retratar(): Retrato {
    const { jogo } = this;
    this.anotar(jogo.sala);
    const salas = [...this.pendentes].sort((a, b) => a - b).map((n) => jogo.caverna.sala(n));
    const empacotador = new Empacotador(jogo, this.moradas);
    empacotador.reservar(jogo.heroi);
    for (const sala of salas) {
      for (const ocupante of sala.ocupantes) {
        if (ocupante === jogo.heroi) continue;
        this.moradas.set(ocupante, sala);
        empacotador.reservar(ocupante, sala.numero);
      }
    }

    const geral = {
      situacao: jogo.situacao,
      turno: jogo.turno,
      inimigosDerrotados: jogo.inimigosDerrotados,
      ultimoId: jogo.fabrica.ultimoId,
      sorteio: [...jogo.sorteio.estado],
      inicio: jogo.caverna.inicio,
      sala: jogo.sala.numero,
      heroi: empacotador.empacotar(jogo.heroi),
    };
    const retrato = { geral, salas: salas.map((sala) => retratarSala(sala, empacotador)) };

    // Quem aponta para outra sala pode mexer nela de longe: as duas saem sempre no mesmo retrato.
    for (const numero of empacotador.amarradas) this.pendentes.add(numero);
    if (this.pendentes.size > salas.length) return this.retratar();
    this.pendentes = new Set([jogo.sala.numero, ...empacotador.amarradas]);
    return retrato;
  }
}

/** O retrato do jogo inteiro. */
export function retratar(jogo: Submundo): Retrato {
  return new Retratista(jogo).retratar();
}

/** Diz se dois jogos estão exatamente no mesmo estado. */
export function mesmoEstado(a: Submundo, b: Submundo): boolean {
  return JSON.stringify(retratar(a)) === JSON.stringify(retratar(b));
}
