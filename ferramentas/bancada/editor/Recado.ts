import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { tecla, teclaDeSinal } from './pecas';

/** Uma faixa que conta o que acabou de acontecer, sem interromper, e oferece o que fazer a respeito. */
export class Recado {
  /** A faixa. Vazia, não ocupa lugar. */
  readonly elemento = comAtributos(criar('div', 'recado'), { role: 'status' });

  /** @param aoSumir - Recebe o foco de volta quando um botão da faixa some com ela. */
  constructor(private readonly aoSumir: () => void) {}

  /** Troca o recado. Cada ação vira um botão com aquele nome. */
  dizer(texto: string, acoes: Readonly<Record<string, () => void>> = {}): void {
    const sumir = (): void => {
      this.calar();
      this.aoSumir();
    };
    const botoes = Object.entries(acoes).map(([nome, fazer]) =>
      tecla(nome, () => {
        sumir();
        fazer();
      }),
    );
    const dispensar = teclaDeSinal('×', 'Dispensar o recado', sumir);
    preencher(this.elemento, criar('p', '', texto), ...botoes, dispensar);
  }

  /** Completa o recado, sem mexer nos botões. */
  acrescentar(texto: string): void {
    this.elemento.querySelector('p')?.append(` ${texto}`);
  }

  /** Tira o recado. */
  calar(): void {
    preencher(this.elemento);
  }
}
