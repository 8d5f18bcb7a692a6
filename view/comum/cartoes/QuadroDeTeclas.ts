import { botao, comAtributos, criar } from '../dom/dom';
import { mostrarTeclas, nomeDaTecla, tecla, type TeclasAVista } from '../dom/teclas';
import { maiuscula } from '../texto/frases';
import type { Acao, Cartao } from './Cartao';
import './teclas.css';

/** Algo que se faz pelo teclado. */
export interface AcaoDoTeclado {
  /** O que é. */
  readonly nome: string;
  /** As teclas de fábrica. */
  readonly teclas: readonly string[];
}

/** Por onde as escolhas saem do cartão. */
export interface TeclasTrocaveis extends TeclasAVista {
  /** Se a última mudança não pôde ser guardada. */
  readonly provisorias: boolean;
  /** Diz se esta tecla entra em trocas. */
  permite(codigo: string): boolean;
  /** Põe a tecla apertada no lugar de uma de fábrica. */
  trocar(deFabrica: string, apertada: KeyboardEvent): void;
  /** Desfaz todas as trocas. */
  restaurar(): void;
}

/** O cartão em que se trocam as teclas: escolhe-se uma, e aperta-se a que vai ficar no lugar dela. */
export class QuadroDeTeclas {
  /** O que mostrar. */
  readonly cartao: Cartao;
  private readonly recado = comAtributos(
    criar('p', '', 'Escolha uma tecla para trocar. Esc sempre pausa, e os menus não mudam.'),
    { role: 'status' },
  );
  // Em um botão, um leitor de tela guardaria as letras para os atalhos dele. Aqui, ele as entrega.
  private readonly escuta = comAtributos(criar('p', 'escuta'), {
    role: 'application',
    tabindex: -1,
    hidden: '',
  });

  /**
   * @param acoes - O que se faz neste jogo.
   * @param teclas - Quem anota as trocas.
   * @param voltar - O botão que fecha o cartão.
   */
  constructor(
    private readonly acoes: readonly AcaoDoTeclado[],
    private readonly teclas: TeclasTrocaveis,
    voltar: Acao,
  ) {
    const restaurar = (): void => {
      teclas.restaurar();
      this.contar('As teclas voltaram ao padrão.');
    };
    this.cartao = {
      id: 'teclas',
      titulo: 'Teclas',
      corpo: [
        criar('div', 'visor', this.escuta, this.recado),
        criar('ul', 'acoes quadro', ...acoes.flatMap((acao) => this.desenhar(acao))),
      ],
      acoes: [voltar, { rotulo: 'Restaurar', fazer: restaurar }],
    };
  }

  private desenhar({ nome, teclas }: AcaoDoTeclado): HTMLElement[] {
    const botoes = teclas
      .filter((deFabrica) => this.teclas.permite(deFabrica))
      .map((deFabrica) => {
        const rotulo = criar('span', 'so-para-leitores', `${maiuscula(nome)}: `);
        const escolher = (): void => this.escutar(nome, deFabrica, elemento);
        const elemento = botao('', escolher, rotulo, tecla(deFabrica));
        return elemento;
      });
    return botoes.length > 0 ? [criar('li', '', criar('b', '', maiuscula(nome)), ...botoes)] : [];
  }

  private escutar(nome: string, deFabrica: string, escolhido: HTMLElement): void {
    const { escuta, recado } = this;
    const pedido = `Aperte a nova tecla de ${citar(nome)}. Esc, ou um toque fora, desiste.`;
    escuta.textContent = pedido;
    escuta.setAttribute('aria-label', pedido);
    recado.textContent = '';
    escuta.hidden = false;
    escuta.focus();
    escolhido.className = 'escutando';

    escuta.onblur = () => {
      escuta.hidden = true;
      escolhido.className = '';
      recado.textContent = 'Nada mudou.';
    };
    escuta.onkeydown = escuta.onkeyup = (evento) => {
      const { code, key } = evento;
      // O Shift só conta ao subir, porque pode ser o começo de um Shift+Tab.
      if (evento.repeat || key === 'Tab' || (key === 'Shift') !== (evento.type === 'keyup')) return;
      // As teclas que um controle de videogame finge apertar também desistem.
      const desistiu = key === 'Escape' || !evento.isTrusted;
      const combinada = evento.ctrlKey || evento.altKey || evento.metaKey;
      if (!desistiu && (combinada || !this.teclas.permite(code))) {
        recado.textContent = 'Essa é do navegador ou do sistema. Aperte outra.';
        return;
      }
      evento.preventDefault();
      escolhido.focus();
      if (!desistiu) this.trocar(nome, deFabrica, evento);
    };
  }

  private trocar(nome: string, deFabrica: string, apertada: KeyboardEvent): void {
    const cedida = this.teclas.deFabrica(apertada.code);
    const dona = cedida !== deFabrica && this.acoes.find(({ teclas }) => teclas.includes(cedida));
    this.teclas.trocar(deFabrica, apertada);
    const feito = `${nomeDaTecla(deFabrica)} agora é a tecla de ${citar(nome)}.`;
    if (!dona) return this.contar(feito);
    this.contar(
      `${feito} Era de ${citar(dona.nome)}, que ficou com ${nomeDaTecla(cedida)} em troca.`,
    );
  }

  private contar(mudanca: string): void {
    const aviso = this.teclas.provisorias ? ' Não deu para guardar: vale até a página fechar.' : '';
    this.recado.textContent = mudanca + aviso;
    mostrarTeclas(this.teclas);
  }
}

function citar(nome: string): string {
  return `“${maiuscula(nome)}”`;
}
