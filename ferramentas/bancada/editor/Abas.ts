import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { nomeDoArquivo } from '../projeto/caminhos';
import { teclaDeSinal, type IrPara } from './pecas';

const MAXIMO = 8;

/** Os arquivos abertos há pouco. Com abas demais, sai a que está há mais tempo sem uso. */
export class Abas {
  /** A fileira de abas. */
  readonly elemento = comAtributos(criar('div', 'abas'), {
    role: 'group',
    'aria-label': 'Arquivos abertos',
  });
  /** De cada arquivo, na ordem das abas, para a vez em que foi usado por último. */
  private readonly usos = new Map<string, number>();
  private vez = 0;

  /** @param irPara - Chamada ao escolher uma aba, e ao fechar a que estava aberta. */
  constructor(private readonly irPara: IrPara) {}

  /** Os arquivos, do usado por último ao mais esquecido. */
  get recentes(): string[] {
    return [...this.usos].sort(([, a], [, b]) => b - a).map(([arquivo]) => arquivo);
  }

  /** Destaca a aba de um arquivo, criando-a se preciso. */
  usar(arquivo: string): void {
    this.usos.set(arquivo, ++this.vez);
    const cabem = this.recentes.slice(0, MAXIMO);
    this.manter((aberto) => cabem.includes(aberto));
  }

  /** Fecha as abas que não passam no teste. */
  manter(teste: (arquivo: string) => boolean): void {
    for (const arquivo of this.usos.keys()) if (!teste(arquivo)) this.usos.delete(arquivo);
    const [atual] = this.recentes;
    preencher(this.elemento, ...[...this.usos.keys()].map((a) => this.desenhar(a, a === atual)));
    const aba = this.elemento.querySelector<HTMLElement>('.atual');
    // Só depois do desenho, para não obrigar o navegador a medir a página no meio de uma troca.
    requestAnimationFrame(() => aba?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  }

  private desenhar(arquivo: string, atual: boolean): HTMLElement {
    const nome = nomeDoArquivo(arquivo);
    const abrir = botao('', () => this.irPara({ arquivo }), nome);
    comAtributos(abrir, { title: arquivo, 'aria-current': atual });
    const fechar = (): void => {
      this.manter((outro) => outro !== arquivo);
      this.irPara({ arquivo: this.recentes[0] ?? arquivo });
    };
    const xis = this.usos.size > 1 && teclaDeSinal('×', `Fechar a aba ${nome}`, fechar);
    return criar('span', atual ? 'aba atual' : 'aba', abrir, xis);
  }
}
