import type { Submundo } from '../Submundo';
import { Cadastro } from './Cadastro';
import { Empacotador } from './Empacotador';
import type { Retrato, RetratoDeSala } from './Retrato';
import { retratarSala } from './retratarSala';
import { textoCanonico } from './valores';

/** Tira retratos de um jogo, aproveitando do anterior as salas que não mudaram. */
export class Retratista {
  private readonly donos = new WeakMap<object, number>();
  private readonly salas: RetratoDeSala[] = [];
  private amarradas = new Set<number>();

  /** @param jogo - O jogo a retratar. */
  constructor(private readonly jogo: Submundo) {}

  /**
   * O retrato de agora. A sala que não foi retratada de novo mantém o mesmo objeto.
   *
   * @param mudou - Diz, pelo índice, se uma sala mudou desde o retrato anterior.
   */
  retratar(mudou: (indice: number) => boolean): Retrato {
    const mudadas = this.jogo.caverna.salas.filter((_, i) => !this.salas[i] || mudou(i));
    const numeros = new Set([...mudadas.map(({ numero }) => numero), ...this.amarradas]);
    const repetidos = new Set<object>();
    // Só retratando se descobre quem divide um objeto com quem. Se houve novidade, tenta-se de novo.
    for (;;) {
      const sabidos = numeros.size + repetidos.size;
      const cadastro = new Cadastro(this.donos, repetidos);
      const { geral, salas } = this.tentar(numeros, new Empacotador(this.jogo, cadastro));
      for (const numero of cadastro.amarradas) numeros.add(numero);
      if (numeros.size + repetidos.size > sabidos) continue;

      this.amarradas = cadastro.amarradas;
      for (const sala of salas) this.salas[sala.numero - 1] = sala;
      return { geral, salas: [...this.salas] };
    }
  }

  private tentar(numeros: ReadonlySet<number>, empacotador: Empacotador): Retrato {
    const { jogo } = this;
    const salas = jogo.caverna.salas.filter(({ numero }) => numeros.has(numero));
    empacotador.reservar(jogo.heroi);
    for (const { ocupantes, numero } of salas) {
      for (const ocupante of ocupantes) {
        if (ocupante !== jogo.heroi) empacotador.reservar(ocupante, numero);
      }
    }
    const geral = {
      situacao: jogo.situacao,
      turno: jogo.turno,
      inimigosDerrotados: jogo.inimigosDerrotados,
      ultimoId: jogo.fabrica.ultimoId,
      sorteio: [...jogo.sorteio.estado],
      inicio: jogo.caverna.inicio,
      ...(jogo.caverna.enredo && { enredo: jogo.caverna.enredo }),
      sala: jogo.sala.numero,
      ...(jogo.conversa && { conversa: { ...jogo.conversa, com: jogo.conversa.com.posicao } }),
      heroi: empacotador.empacotar(jogo.heroi),
      ...empacotador.fechar(),
    };
    return { geral, salas: salas.map((sala) => retratarSala(sala, empacotador)) };
  }
}

/** O retrato do jogo inteiro. */
export function retratar(jogo: Submundo): Retrato {
  return new Retratista(jogo).retratar(() => true);
}

/** Diz se o jogo está exatamente como neste retrato. */
export function estaComo(jogo: Submundo, { geral, salas }: Retrato): boolean {
  const [agora, antes] = [retratar(jogo), { geral, salas }];
  // O texto comum sai bem mais depressa, e só difere do canônico se as chaves trocaram de lugar.
  return (
    JSON.stringify(agora) === JSON.stringify(antes) || textoCanonico(agora) === textoCanonico(antes)
  );
}
