import { criar, preencher } from '../dom/dom';

/** Uma das coisas que se podem marcar. */
export interface Alternativa {
  /** O valor dela. */
  readonly id: string;
  /** O nome que aparece. */
  readonly nome: string;
  /** Uma frase que ajuda a escolher. */
  readonly descricao?: string;
  /** Um desenho. */
  readonly figura?: Node;
  /** Se aparece, mas não pode ser marcada. */
  readonly proibida?: boolean;
}

/** Um grupo de alternativas, das quais só uma fica marcada. */
export class Escolha {
  /** O que pôr no cartão. */
  readonly elemento = criar('fieldset', 'escolha');

  /** @param titulo - O que se está escolhendo. */
  constructor(private readonly titulo: string) {}

  /** O id da alternativa marcada, se há alguma. */
  get marcada(): string | undefined {
    return this.elemento.querySelector<HTMLInputElement>(':checked')?.value;
  }

  /** Troca as alternativas. Fica marcada a que tem o id `padrao`. */
  oferecer(alternativas: readonly Alternativa[], padrao = alternativas[0]?.id): void {
    const rotulos = alternativas.map(({ id, nome, descricao, figura, proibida = false }) => {
      const marca = Object.assign(criar('input', 'so-para-leitores'), {
        type: 'radio',
        name: this.titulo,
        value: id,
        checked: id === padrao,
        disabled: proibida,
      });
      const explicacao = proibida ? 'Só em outro modo.' : descricao;
      const texto = criar(
        'span',
        '',
        criar('b', '', nome),
        explicacao && criar('small', '', explicacao),
      );
      return criar('label', '', marca, criar('span', 'alternativa', figura, texto));
    });
    const nenhuma = rotulos.length === 0 && criar('p', 'nota', 'Este modo tem uma só.');
    preencher(this.elemento, criar('legend', 'rotulo', this.titulo), ...rotulos, nenhuma);
  }
}
