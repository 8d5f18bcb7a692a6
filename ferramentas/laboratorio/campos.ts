import { comAtributos, criar, type Conteudo } from '../../view/comum/dom/dom';

let grupos = 0;

/** Uma lista de escolher, de cada valor para o que se lê. */
export function lista(nome: string, opcoes: Readonly<Record<string, string>>): HTMLSelectElement {
  const itens = Object.entries(opcoes).map(([valor, texto]) => new Option(texto, valor));
  return comAtributos(criar('select', 'tecla', ...itens), { 'aria-label': nome, title: nome });
}

/** Uma caixa de marcar, com o rótulo ao lado. */
export function caixaDeMarcar(
  rotulo: readonly Conteudo[],
  checked: boolean,
  aoMudar: (marcada: boolean) => void,
): HTMLLabelElement {
  const caixa = Object.assign(criar('input'), { type: 'checkbox', checked });
  caixa.addEventListener('change', () => aoMudar(caixa.checked));
  return criar('label', 'marcar', caixa, ...rotulo);
}

/** Botões de rádio com a cara que se quiser. O navegador cuida das setas e do leitor de tela. */
export class Escolha<Valor extends string> {
  /** O grupo. */
  readonly elemento: HTMLElement;
  private readonly radios: Map<Valor, HTMLInputElement>;

  /** Começa com a primeira opção marcada. */
  constructor(
    nome: string,
    classe: string,
    private readonly valores: readonly [Valor, ...Valor[]],
    desenhar: (valor: Valor) => HTMLElement,
  ) {
    const name = `escolha-${++grupos}`;
    this.radios = new Map(
      valores.map((valor) => [valor, Object.assign(criar('input'), { type: 'radio', name })]),
    );
    const rotulos = [...this.radios].map(([valor, radio]) =>
      criar('label', '', radio, desenhar(valor)),
    );
    this.elemento = comAtributos(criar('div', `escolha ${classe}`, ...rotulos), {
      role: 'radiogroup',
      'aria-label': nome,
    });
    this.valor = valores[0];
  }

  /** Mostra ou esconde uma das opções. */
  oferecer(valor: Valor, oferecida: boolean): void {
    this.radios.get(valor)?.parentElement?.toggleAttribute('hidden', !oferecida);
  }

  /** A opção marcada. */
  get valor(): Valor {
    return this.valores.find((valor) => this.radios.get(valor)?.checked) ?? this.valores[0];
  }

  set valor(novo: Valor) {
    for (const [valor, radio] of this.radios) radio.checked = valor === novo;
  }
}
