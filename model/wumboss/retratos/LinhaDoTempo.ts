import { ErroDeSalvamento } from '../../nucleo/erros/ErroDeSalvamento';
import type { PartidaDoSubmundo } from '../Submundo';
import { restaurar } from './restaurar';
import { Retratista } from './Retratista';
import type { Retrato, RetratoDeSala, RetratoGeral } from './Retrato';

/** Quantos turnos para trás ficam na memória. O que não gasta o turno não entra na conta. */
export const TURNOS_LEMBRADOS = 1000;

/** Como o jogo era antes de um lance: a parte geral, e só as salas em que o lance mexeu. */
interface Passo extends Retrato {
  readonly lances: number;
}

/** Acompanha uma partida, mantendo o retrato de agora e o caminho de volta aos anteriores. */
export class LinhaDoTempo {
  private retratista: Retratista;
  private geral: RetratoGeral | undefined;
  private salas: RetratoDeSala[] = [];
  private passos: Passo[] = [];
  /** O tamanho que o histórico tinha no último retrato. */
  private lances = -1;
  private queixa = '';

  /** @param partida - A partida a acompanhar, daqui em diante. */
  constructor(private readonly partida: PartidaDoSubmundo) {
    this.retratista = new Retratista(partida.jogo);
    this.atualizar();
    partida.observar('entrou', ({ sala }) => this.retratista.anotar(sala));
    partida.observar('mudou', () => this.acompanhar());
  }

  /** O retrato de agora, se foi possível tirá-lo. A sala que não mudou mantém o mesmo objeto. */
  get agora(): Retrato | undefined {
    if (this.atualizar() || !this.geral) return undefined;
    return { geral: this.geral, salas: this.salas };
  }

  /** Volta a antes do último lance e corta o histórico. Diz se havia para onde voltar. */
  voltar(): boolean {
    const { jogo, historico } = this.partida;
    // Se o estado de agora não tem retrato, o último retrato tirado já é o passado.
    const emDia = !this.atualizar();
    const passo = emDia ? this.passos.pop() : this.passoAteAqui([]);
    if (!passo) return false;

    this.adotar(passo);
    restaurar(jogo, { geral: passo.geral, salas: this.salas });
    historico.length = this.lances = passo.lances;
    // As salas são outros objetos: um retratista novo precisa conhecer todas.
    this.retratista = new Retratista(jogo);
    this.retratista.retratar();
    return true;
  }

  /** Toma para si o passado de outra linha, que chegou a este mesmo estado. */
  herdar(outra: LinhaDoTempo): void {
    this.passos = outra.passos;
  }

  private acompanhar(): void {
    const erro = this.atualizar();
    if (!erro || erro.message === this.queixa) return;
    this.queixa = erro.message;
    this.partida.publicar('avisou', { texto: `${erro.message} A partida continua.` });
  }

  /** Tira o retrato, se houve lance desde o último. Devolve o que o impediu. */
  private atualizar(): ErroDeSalvamento | undefined {
    const { length } = this.partida.historico;
    if (length === this.lances) return undefined;
    let novo: Retrato;
    try {
      novo = this.retratista.retratar();
    } catch (erro) {
      if (erro instanceof ErroDeSalvamento) return erro;
      throw erro;
    }

    const passo = this.passoAteAqui(novo.salas);
    if (passo) this.passos.push(passo);
    const limite = novo.geral.turno - TURNOS_LEMBRADOS;
    while (this.passos[0] && this.passos[0].geral.turno < limite) this.passos.shift();
    this.adotar(novo);
    this.lances = length;
    return undefined;
  }

  private passoAteAqui(mudadas: readonly RetratoDeSala[]): Passo | undefined {
    const salas = mudadas.flatMap(({ numero }) => this.salas[numero - 1] ?? []);
    return this.geral && { geral: this.geral, salas, lances: this.lances };
  }

  private adotar({ geral, salas }: Retrato): void {
    this.geral = geral;
    for (const sala of salas) this.salas[sala.numero - 1] = sala;
  }
}
