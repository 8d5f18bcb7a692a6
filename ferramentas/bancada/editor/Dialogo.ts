import { comAtributos, criar, preencher, type Conteudo } from '../../../view/comum/dom/dom';
import { mensagemDe, tecla } from './pecas';

/** Uma janela sobre a página. Esc fecha, e o foco volta a quem a abriu. */
export class Dialogo {
  private readonly janela: HTMLDialogElement;
  private readonly miolo = criar('div', 'miolo');
  private readonly erro = comAtributos(criar('p', 'erro-do-dialogo'), { role: 'alert' });

  /** Abre a janela, ainda vazia. `aoFechar` serve para soltar o que ela usava. */
  constructor(titulo: string, classe = '', aoFechar?: () => void) {
    const fechar = tecla('Fechar', () => this.fechar());
    const alto = criar('div', 'alto', criar('h2', '', titulo), fechar);
    this.janela = criar('dialog', `dialogo ${classe}`, alto, this.erro, this.miolo);
    this.janela.setAttribute('aria-label', titulo);
    this.janela.addEventListener('close', () => {
      this.janela.remove();
      aoFechar?.();
    });
    document.body.append(this.janela);
    this.janela.showModal();
  }

  /** A pessoa pode fechar a janela no meio de uma espera. */
  get aberto(): boolean {
    return this.janela.open;
  }

  /** Troca o conteúdo. */
  mostrar(...filhos: Conteudo[]): void {
    preencher(this.miolo, ...filhos);
  }

  /** Faz algo que pode falhar. Se falha, a janela fica aberta e diz por quê. */
  async tentar(fazer: () => unknown): Promise<void> {
    this.erro.textContent = '';
    try {
      await fazer();
    } catch (erro) {
      this.erro.textContent = mensagemDe(erro);
      this.erro.scrollIntoView({ block: 'nearest' });
    }
  }

  /** Fecha a janela. */
  fechar(): void {
    this.janela.close();
  }
}
