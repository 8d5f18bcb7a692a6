import { inject, injectable, preDestroy } from 'inversify';
import type { Jogo } from '../../../model/nucleo/Jogo';
import type { Observada } from '../../Observada';
import { comAtributos, criar, preencher, regiao } from '../dom/dom';
import { PARTIDA } from '../../tokens';
import type { Apresentacao } from './Apresentacao';

/** Identifica o `anunciar` da {@link Apresentacao} do jogo, que pode ser `undefined`. */
export const ANUNCIAR = Symbol('Anunciar');

/** Põe os lances de um jogo em tempo real em uma região viva, que só o leitor de tela percebe. */
@injectable()
export class Arauto {
  private readonly voz = comAtributos(criar('p', 'arauto so-para-leitores'), { role: 'status' });

  /**
   * @param partida - O que observar.
   * @param anunciar - Quem sabe o que vale a pena dizer.
   */
  constructor(
    @inject(PARTIDA) partida: Observada,
    @inject(ANUNCIAR) anunciar: Apresentacao<Jogo>['anunciar'],
  ) {
    regiao('jogo').append(this.voz);
    let frases: string[] = [];
    anunciar?.(partida, (frase) => frases.push(frase));
    partida.observar('mudou', () => {
      const texto = frases.join(' ');
      frases = [];
      // Quem segura a seta contra a parede só precisa ouvir isso uma vez.
      if (texto && texto !== this.voz.textContent) preencher(this.voz, texto);
    });
  }

  /** Sai da página. */
  @preDestroy()
  encerrar(): void {
    this.voz.remove();
  }
}
