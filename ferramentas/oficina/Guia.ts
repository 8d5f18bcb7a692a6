import { criar } from '../../view/comum/dom/dom';
import type { Bancada } from '../bancada/editor/Bancada';
import { nomeDoArquivo } from '../bancada/projeto/caminhos';
import { Pausa } from '../bancada/editor/Pausa';
import { tecla } from '../bancada/editor/pecas';
import type { Trabalho } from './trabalho/Trabalho';

import { Licao } from './Licao';
import { Roteiro, type Andamento, type Quadro } from './Roteiro';

/** Liga a lição ao editor: põe um botão em cada quadro, e marca no código onde o passo atual mexe. */
export class Guia {
  /** O texto do capítulo. */
  readonly licao: Licao;
  private readonly figuras = new Map<Element, Quadro>();
  private readonly botoes = new Map<Quadro, HTMLButtonElement>();
  private readonly passos: readonly (readonly Quadro[])[];
  private readonly roteiro: Roteiro;
  private readonly frase = criar('p');
  private readonly atalho = tecla('', () => this.alvo && this.seguir(this.alvo), 'discreta');
  private readonly pausa: Pausa;
  private andamentos = new Map<Quadro, Andamento>();
  /** O quadro em cujo botão se clicou por último, enquanto a leitura não muda de seção. */
  private escolhido: Quadro | undefined;
  private alvo: Quadro | undefined;

  /** Prepara os quadros que há no texto. */
  constructor(
    texto: HTMLElement,
    private readonly trabalho: Trabalho,
    private readonly bancada: Bancada,
  ) {
    this.pausa = new Pausa(() => this.conferir(), bancada.compondo);
    this.licao = new Licao(texto, () => {
      this.escolhido = undefined;
      this.pausa.esperar(0);
    });
    for (const figura of texto.querySelectorAll<HTMLElement>('figure[data-passo]'))
      this.preparar(figura);
    this.passos = this.licao.passos.map((secao) =>
      [...this.figuras].filter(([figura]) => secao.contains(figura)).map(([, quadro]) => quadro),
    );
    this.roteiro = new Roteiro([...trabalho.capitulo.passos, trabalho.capitulo.solucao]);
    bancada.codigo.faixa.className = 'guia';
    bancada.codigo.faixa.append(this.frase, this.atalho);
    bancada.eventos.on('mudou', () => this.pausa.esperar(300));
    bancada.eventos.on('abriu', () => this.pausa.esperar(0));
    this.conferir();
  }

  private preparar(figura: HTMLElement): void {
    const { passos, solucao } = this.trabalho.capitulo;
    const passo = passos.find(({ nome }) => nome === figura.dataset.passo) ?? solucao;
    const quadro = { passo, arquivo: figura.dataset.arquivo ?? '' };
    const botao = tecla('', () => {
      this.licao.escolher(figura);
      this.seguir(quadro);
    });
    figura.querySelector('figcaption')?.append(botao);
    this.figuras.set(figura, quadro);
    this.botoes.set(quadro, botao);
  }

  /** Cria, apaga ou abre o arquivo do quadro, no lugar da mudança. */
  private seguir(quadro: Quadro): void {
    const { codigo } = this.bancada;
    const { arquivo, passo } = quadro;
    const existe = this.trabalho.arquivos.has(arquivo);
    this.escolhido = quadro;
    if (existe && !passo.depois.has(arquivo)) return codigo.arquivista.apagar(arquivo);
    if (!existe && !passo.antes.has(arquivo)) return codigo.arquivista.criar(arquivo);
    if (!existe) {
      codigo.irPara({ arquivo: codigo.editor.arquivo ?? '' });
      return codigo.recado.dizer(`O arquivo ${arquivo} não está no seu projeto.`);
    }
    codigo.irPara({ arquivo, linha: this.roteiro.situar(quadro, this.trabalho.arquivos).linha });
  }

  private conferir(): void {
    const emFoco = this.passos[this.licao.passo - 1] ?? (this.escolhido ? [this.escolhido] : []);
    this.andamentos = this.roteiro.conferir(
      [...this.botoes.keys()],
      this.trabalho.arquivos,
      emFoco,
    );
    for (const [quadro, botao] of this.botoes) {
      escrever(
        botao,
        `${this.falta(quadro) ? '' : '✓ '}${this.ordem(quadro) ?? 'Mostrar no editor'}`,
      );
    }
    this.licao.mostrarFeitos(this.passos.map((quadros) => !quadros.some((q) => this.falta(q))));
    this.apontar(emFoco);
  }

  /** O nome do botão de um quadro que pede mais do que abrir um arquivo. */
  private ordem({ arquivo, passo }: Quadro): string | undefined {
    if (!passo.depois.has(arquivo)) return 'Apagar o arquivo';
    const novo = !passo.antes.has(arquivo) && !this.trabalho.arquivos.has(arquivo);
    return novo ? 'Criar o arquivo' : undefined;
  }

  private falta(quadro: Quadro): boolean {
    return this.andamentos.get(quadro)?.estado !== 'feito';
  }

  private apontar(quadros: readonly Quadro[]): void {
    const { editor, faixa } = this.bancada.codigo;
    const { passo } = this.licao;

    const faltam = quadros.filter((quadro) => this.falta(quadro));
    const aqui = faltam.filter(({ arquivo }) => arquivo === editor.arquivo);
    editor.marcar(aqui.flatMap((quadro) => this.andamentos.get(quadro)?.marcas ?? []));

    this.alvo = faltam.find((quadro) => quadro === this.escolhido) ?? aqui[0] ?? faltam[0];
    const andamento = this.alvo && this.andamentos.get(this.alvo);
    const arquivo = this.alvo?.arquivo ?? '';
    const naoBate = ['perdido', 'sem-arquivo'].includes(andamento?.estado ?? '');
    const frase =
      naoBate && this.trabalho.mudancasDoTutorial.includes(arquivo)
        ? `o tutorial mudou ${nomeDoArquivo(arquivo)}. Em Recomeçar, passe para a versão nova.`
        : orientar(nomeDoArquivo(arquivo), andamento);
    const semPasso = 'Siga a lição. A cada passo, esta faixa diz onde mexer.';
    escrever(
      this.frase,
      quadros.length > 0 ? `${passo ? `Passo ${passo}` : 'Desafio'}: ${frase}` : semPasso,
    );
    faixa.dataset.estado = andamento?.estado ?? (quadros.length > 0 ? 'feito' : '');
    this.atalho.hidden = !andamento || ['sem-arquivo', 'adiante'].includes(andamento.estado);
    escrever(this.atalho, (this.alvo && this.ordem(this.alvo)) ?? 'Ir até lá');
  }
}

function orientar(nome: string, andamento: Andamento | undefined): string {
  const frases: Record<Andamento['estado'], string> = {
    feito: 'o seu código já tem estas mudanças. ✓',
    pendente: `mexa em ${nome}, perto da linha ${andamento?.linha}.`,
    adiante: 'faça antes os passos anteriores.',
    criar: `falta criar ${nome}.`,
    apagar: `falta apagar ${nome}.`,
    perdido: `não achei em ${nome} o lugar desta mudança. Falta um passo anterior? Compare com o quadro.`,
    'sem-arquivo': `${nome} não está no seu projeto. Falta um passo anterior?`,
  };
  return frases[andamento?.estado ?? 'feito'];
}

/** Reescrever um texto igual faria o navegador medir de novo a lição inteira. */
function escrever(elemento: HTMLElement, texto: string): void {
  if (elemento.textContent !== texto) elemento.textContent = texto;
}
