import {
  copiasCom,
  estaEmBranco,
  novoCaderno,
  numerosDe,
  type Caderno,
  type Folha,
} from './Caderno';
import { lerCaderno } from './formato';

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
  receber(texto: string): number[] {
    const [base, meu, pendente] = [this.guardado, this.caderno, this.pendente];
    this.visto = texto;
    this.defeito = undefined;
    try {
      this.caderno = this.guardado = lerCaderno(texto);
    } catch (erro) {
      this.defeito = (erro as Error).message;
    }
    if (this.defeito || !pendente) return [];

    const dela = this.guardado;
    const capitulos = { ...dela.capitulos };
    const conflitos: number[] = [];
    for (const numero of numerosDe(meu)) {
      const [antiga, minha, outra] = [base, meu, dela].map((um) => um.capitulos[numero]);
      if (!minha || minha === antiga) continue;
      capitulos[numero] = minha;
      if (!outra || mesmoCodigo(outra, antiga) || mesmoCodigo(outra, minha)) continue;
      const copias = copiasCom(outra, 'O que estava na outra aba', minha.copias);
      capitulos[numero] = { ...minha, copias };
      conflitos.push(numero);
    }
    const nome = meu.nome === base.nome ? dela.nome : meu.nome;
    this.caderno = { ...dela, nome, data: meu.data, capitulos };
    return conflitos;
  }
}

function mesmoCodigo(uma: Folha, outra: Folha | undefined): boolean {
  return JSON.stringify(uma.arquivos) === JSON.stringify(outra?.arquivos);
}
