import { baixar } from '../../../src/navegador/arquivos';
import type { Motor, OpcoesDeRodar } from '../motor/Motor';
import type { ParaBaixar, Progresso, Trabalho } from '../progresso/tipos';

/** O que se leva da oficina: o progresso, o projeto e o jogo. */
export class Bagagem {
  /** @param opcoes - Com que endereço o jogo baixado abre. */
  constructor(
    private readonly progresso: Progresso,
    private readonly trabalho: Trabalho,
    private readonly motor: Motor,
    private readonly opcoes: OpcoesDeRodar,
  ) {}

  /** O arquivo com todos os capítulos. */
  baixarProgresso(): void {
    entregar(this.progresso.exportar());
  }

  /** O projeto npm, como está agora ou no início do capítulo. */
  baixarProjeto(qual?: 'meu' | 'inicial'): void {
    entregar(this.trabalho.zip(qual));
  }

  /**
   * O jogo em um só HTML.
   * @throws Error, com o lugar e a causa, se o código tem um erro de escrita.
   */
  async baixarJogo(): Promise<void> {
    this.trabalho.trazerProntosEsquecidos();
    const conteudo = await this.motor.empacotar(this.trabalho.arquivos, this.opcoes);
    entregar({ nome: 'meu-jogo.html', tipo: 'text/html', conteudo });
  }
}

/** Entrega um arquivo à pessoa. */
export function entregar({ nome, conteudo, tipo }: ParaBaixar): void {
  baixar(nome, conteudo, tipo);
}
