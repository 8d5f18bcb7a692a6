import type { Motor, OpcoesDeRodar } from '../bancada/motor/Motor';
import type { ParaLevar } from '../pessoas/abrirMeuProgresso';
import { entregar } from '../pessoas/pecas';
import type { Trabalho } from './trabalho/Trabalho';

/** O que se leva de um capítulo: o projeto e o jogo. */
export class Bagagem {
  /** @param opcoes - Com que endereço o jogo baixado abre. */
  constructor(
    private readonly trabalho: Trabalho,
    private readonly motor: Motor,
    private readonly opcoes: OpcoesDeRodar,
  ) {}

  /** Os dois, como aparecem em Meu progresso. */
  get paraLevar(): ParaLevar[] {
    return [
      {
        nome: 'Baixar o meu jogo',
        explicacao: 'Um arquivo só, que abre com dois cliques. Dê a alguém!',
        baixar: () => this.baixarJogo(),
      },
      {
        nome: 'Baixar o projeto',
        explicacao: 'Um zip, para seguir no seu próprio editor, com o Node.js.',
        baixar: () => this.baixarProjeto(),
      },
    ];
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
