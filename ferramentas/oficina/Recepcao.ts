import type { Bancada } from '../bancada/editor/Bancada';
import { nomeDoArquivo } from '../bancada/projeto/caminhos';
import { mesmoProjeto } from '../bancada/projeto/Projeto';
import { citarArquivos } from './comeco/juntar';
import type { Trabalho } from './trabalho/Trabalho';
import { abrirAtualizacao } from './abrirAtualizacao';
import { abrirRecomeco } from './abrirRecomeco';
import type { Ensaios } from './Ensaios';

/** Conta com que código o capítulo está, e o que mudou em volta dele, sem interromper ninguém. */
export class Recepcao {
  /** O recado de agora. Um que a pessoa já leu não volta enquanto a página está aberta. */
  private dito = '';

  constructor(
    private readonly trabalho: Trabalho,
    private readonly ensaios: Ensaios,
    private readonly bancada: Bancada,
    private readonly soLendo: () => boolean,
  ) {}

  /** Para quem acaba de chegar, depois de {@link Ensaios.prepararComeco}. */
  async receber(): Promise<void> {
    const { trabalho } = this;
    // Os recados são para quem fez o trabalho, e não para quem só veio lê-lo.
    if (this.soLendo() && trabalho.comecou) return;
    if (trabalho.mudancasDoTutorial.length > 0 && !trabalho.dispensouAtualizacao) {
      return this.oferecerVersaoNova();
    }
    if (!trabalho.comecou) return this.explicar(trabalho.notas.join(' '));
    if (trabalho.anteriorMudou) await this.ensaios.conferirAnterior();
    if (trabalho.novidadesDoAnterior.length > 0) return this.oferecerNovidades();
    if (trabalho.anteriorMudou && trabalho.anteriorSemConferir?.aprovado === false) {
      this.explicar(
        'Você mexeu no capítulo anterior, e as verificações dele ainda não passaram. Por isso, nada daquele código veio para cá.',
      );
    }
  }

  /** Para quem volta de outra aba, em que pode ter feito o capítulo anterior. */
  async receberDeNovo(): Promise<void> {
    let { arquivos } = this.trabalho;
    await this.ensaios.prepararComeco(() => {
      if (!mesmoProjeto(arquivos, this.trabalho.arquivos)) this.bancada.reler();
      arquivos = this.trabalho.arquivos;
    });
    await this.receber();
  }

  /** Para quem acaba de abrir o seu progresso: o recado que estava na tela era sobre outro. */
  receberOutra(): Promise<void> {
    this.dito = '';
    this.bancada.codigo.recado.calar();
    return this.receberDeNovo();
  }

  private oferecerVersaoNova(): void {
    const { trabalho, ensaios } = this;
    const comoFica = trabalho.placar('capitulo')?.concluidoEm
      ? 'Ele continua concluído, e o seu projeto está como você o deixou.'
      : 'O seu projeto está como você o deixou, mas a lição pode não bater com ele.';
    this.dizer(`Este capítulo mudou depois que você o começou. ${comoFica}`, {
      'Passar para a versão nova': () => abrirAtualizacao(trabalho, ensaios, this.bancada.codigo),
      'Ficar como está': () => {
        trabalho.dispensarAtualizacao();
        void this.receber();
      },
    });
  }

  private oferecerNovidades(): void {
    const { trabalho } = this;
    const { arquivista, recado } = this.bancada.codigo;
    const quais = citarArquivos(trabalho.novidadesDoAnterior.map(nomeDoArquivo));
    this.dizer(`Depois de começar este capítulo, você mudou ${quais} em um anterior.`, {
      'Trazer as mudanças': () => {
        arquivista.trocar(() => trabalho.trazerMudancas(), 'As mudanças chegaram.');
        recado.acrescentar(trabalho.notas.join(' '));
      },
    });
  }

  private explicar(texto: string): void {
    const trocar = (): void => abrirRecomeco(this.trabalho, this.ensaios, this.bancada.codigo);
    if (texto) this.dizer(texto, { 'Começar de outro jeito': trocar });
  }

  private dizer(texto: string, acoes: Record<string, () => void>): void {
    if (texto !== this.dito) this.bancada.codigo.recado.dizer((this.dito = texto), acoes);
  }
}
