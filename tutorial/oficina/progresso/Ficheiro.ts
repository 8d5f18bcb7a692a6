import { estaEmBranco, novoCaderno, type Caderno } from './Caderno';
import { lerCaderno } from './formato';
import { juntarCadernos } from './juntarCadernos';
import type { BuscarBase } from './versao1/base';

/** O caderno de uma pessoa, junto com o que a gaveta tinha dele na última olhada. */
export class Ficheiro {
  /** O caderno, com as mudanças desta aba. */
  caderno = novoCaderno();
  /** O texto que está na gaveta. */
  visto: string | undefined;
  /** Por que o texto da gaveta não pôde ser lido. Enquanto for assim, ninguém grava por cima. */
  defeito: string | undefined;
  private guardado = this.caderno;

  /** @param caderno - Um que a gaveta ainda não tem. */
  constructor(caderno?: Caderno) {
    if (caderno) this.caderno = caderno;
  }

  /** Há mudanças que a gaveta ainda não tem. */
  get pendente(): boolean {
    if (this.defeito || (this.visto === undefined && estaEmBranco(this.caderno))) return false;
    return this.caderno !== this.guardado;
  }

  /** Anota que a gaveta recebeu este caderno, com este texto. */
  confirmar(caderno: Caderno, texto: string): void {
    this.guardado = caderno;
    this.visto = texto;
  }

  /**
   * Recebe o que outra aba gravou, capítulo por capítulo.
   * @returns Os capítulos em que as duas mexeram. Neles, o código da outra aba vira uma cópia.
   */
  async receber(texto: string, buscarBase: BuscarBase): Promise<number[]> {
    const dela = await lerCaderno(texto, buscarBase).catch((erro: Error) => erro.message);
    const [base, meu, pendente] = [this.guardado, this.caderno, this.pendente];
    this.visto = texto;
    this.defeito = typeof dela === 'string' ? dela : undefined;
    if (typeof dela === 'string') return [];
    this.caderno = this.guardado = dela;
    if (!pendente) return [];

    const desempate = { motivo: 'O que estava na outra aba', ficaOMeu: true };
    const { caderno, conflitos } = juntarCadernos(meu, dela, desempate);
    this.caderno = { ...caderno, id: dela.id, nome: meu.nome === base.nome ? dela.nome : meu.nome };
    return conflitos;
  }
}
