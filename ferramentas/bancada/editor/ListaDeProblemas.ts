import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import type { Lugar, Problema } from '../motor/Motor';
import { dobra, linkPara, paragrafo, type IrPara } from './pecas';

const MAXIMO = 30;

/** Um erro como a lição ensina a ler: o arquivo, a linha e o que houve; depois, a ajuda. */
export function cartaoDeErro(
  { mensagem, ajuda }: { readonly mensagem: string; readonly ajuda?: string },
  lugar: Lugar | undefined,
  irPara: IrPara,
): HTMLElement {
  const erro = criar('p', 'mensagem', lugar && linkPara(lugar, irPara), lugar && ': ', mensagem);
  return criar('div', 'cartao-de-erro', erro, !!ajuda && paragrafo('ajuda', ajuda));
}

/** Os erros do compilador. Só o primeiro fica à vista, porque os outros costumam vir dele. */
export class ListaDeProblemas {
  /** A lista. Sem problemas, não ocupa lugar. */
  readonly elemento = comAtributos(criar('div', 'problemas'), {
    role: 'status',
    'aria-label': 'Erros no código',
  });
  private mostrados = '[]';

  /** @param irPara - Chamada ao clicar no lugar de um erro. */
  constructor(private readonly irPara: IrPara) {}

  /** Troca a lista. Se nada mudou, nada pisca, e o leitor de tela não repete. */
  mostrar(problemas: readonly Problema[]): void {
    const resumo = JSON.stringify(problemas.map((p) => [p.arquivo, p.linha, p.mensagem]));
    if (resumo === this.mostrados) return;
    this.mostrados = resumo;

    const [primeiro, ...outros] = problemas
      .slice(0, MAXIMO)
      .map((problema) => cartaoDeErro(problema, problema, this.irPara));
    const mais = outros.length === 1 ? 'Mais 1 erro' : `Mais ${problemas.length - 1} erros`;
    preencher(this.elemento, primeiro, outros.length > 0 && dobra(mais, ...outros));
  }
}
