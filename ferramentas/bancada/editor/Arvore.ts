import { separarPalavras } from '../../../controller/palavras';
import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import type { Pasta } from './Pasta';
import { nomeDoArquivo, pastaDoArquivo } from '../projeto/caminhos';
import { dobra, type IrPara } from './pecas';

const MAXIMO_DE_ACHADOS = 60;

const normalizar = (texto: string): string => separarPalavras(texto).join(' ');

/** Os arquivos que vêm antes de todos, e o título deles. */
export interface Destaques {
  readonly titulo: string;
  readonly arquivos: readonly string[];
}

/** Os arquivos do projeto. Uma pasta só é desenhada ao abrir, e a busca olha nomes e conteúdo. */
export class Arvore {
  private readonly busca = comAtributos(criar('input'), {
    type: 'search',
    placeholder: 'Procurar um arquivo ou um texto',
    'aria-label': 'Procurar um arquivo ou um texto',
  });
  private readonly lista = criar('div', 'lista');
  /** A busca e a lista. */
  readonly elemento = criar('div', 'arvore', this.busca, this.lista);
  private atual = '';

  /** @param irPara - Chamada ao escolher um arquivo. */
  constructor(
    private readonly pasta: Pasta,
    private readonly destaques: Destaques,
    private readonly irPara: IrPara,
  ) {
    this.busca.addEventListener('input', () => this.desenhar());
    this.busca.addEventListener('keydown', (evento) => {
      if (evento.key !== 'Enter' || evento.isComposing) return;
      // Sem isto, o mesmo Enter ainda pularia uma linha no arquivo que acabou de abrir.
      evento.preventDefault();
      this.lista.querySelector('button')?.click();
    });
  }

  /** Desenha a árvore de agora, com as pastas do arquivo atual abertas, e põe o foco na busca. */
  mostrar(atual = ''): void {
    this.atual = atual;
    this.busca.value = '';
    this.desenhar();
    this.busca.focus();
  }

  private desenhar(): void {
    const todos = [...this.pasta.arquivos.keys()].sort((a, b) => a.localeCompare(b));
    const consulta = normalizar(this.busca.value);
    if (consulta) return preencher(this.lista, ...this.procurar(consulta, todos));

    const primeiros = this.destaques.arquivos.filter((arquivo) => this.pasta.arquivos.has(arquivo));
    preencher(
      this.lista,
      primeiros.length > 0 && criar('p', 'rotulo', this.destaques.titulo),
      ...primeiros.map((arquivo) => this.item(arquivo, pastaDoArquivo(arquivo))),
      criar('p', 'rotulo', 'Todos os arquivos'),
      ...this.ramo('', todos),
    );
  }

  private ramo(caminho: string, todos: readonly string[]): HTMLElement[] {
    const dentro = todos.filter((arquivo) => arquivo.startsWith(caminho));
    const soltos = dentro.filter((arquivo) => pastaDoArquivo(arquivo) === caminho);
    const nomes = dentro.flatMap((arquivo) => /^[^/]+\//.exec(arquivo.slice(caminho.length)) ?? []);
    const pastas = [...new Set(nomes)].map((nome) => {
      const filhos = criar('div');
      const pasta = dobra(nome.slice(0, -1), filhos);
      const encher = (): void => preencher(filhos, ...this.ramo(caminho + nome, dentro));
      pasta.addEventListener('toggle', encher, { once: true });
      pasta.open = this.atual.startsWith(caminho + nome);
      return pasta;
    });
    return [...pastas, ...soltos.map((arquivo) => this.item(arquivo))];
  }

  private procurar(consulta: string, todos: readonly string[]): HTMLElement[] {
    const peloNome = todos.filter((arquivo) => normalizar(arquivo).includes(consulta));
    const achados = peloNome
      .slice(0, MAXIMO_DE_ACHADOS)
      .map((arquivo) => this.item(arquivo, pastaDoArquivo(arquivo)));
    for (const arquivo of todos) {
      if (achados.length >= MAXIMO_DE_ACHADOS) {
        return [...achados, criar('p', 'rotulo', 'Pode haver mais: escreva mais letras.')];
      }
      const texto = this.pasta.arquivos.get(arquivo) ?? '';
      if (peloNome.includes(arquivo) || !normalizar(texto).includes(consulta)) continue;
      const linhas = texto.split('\n');
      const indice = linhas.findIndex((linha) => normalizar(linha).includes(consulta));
      if (indice >= 0) achados.push(this.item(arquivo, linhas[indice]?.trim(), indice + 1));
    }
    return achados.length > 0 ? achados : [criar('p', 'rotulo', 'Não achei nada com esse texto.')];
  }

  private item(arquivo: string, detalhe?: string, linha?: number): HTMLElement {
    const abrir = (): void => this.irPara({ arquivo, linha });
    const item = botao(
      '',
      abrir,
      nomeDoArquivo(arquivo),
      !!detalhe && criar('small', '', ` ${detalhe}`),
    );
    return comAtributos(item, { title: arquivo, 'aria-current': arquivo === this.atual });
  }
}
