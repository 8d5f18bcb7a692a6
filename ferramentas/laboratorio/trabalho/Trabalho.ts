import { diferenca, mudar, type Mudancas, type Projeto } from '../../bancada/projeto/Projeto';
import type { Pasta } from '../../bancada/editor/Pasta';
import { religarImportacoes } from '../../bancada/importacoes/religarImportacoes';
import { ehDeEntidade, lerCriacoes, spriteDe, SPRITES, type Criacao } from '../Criacao';
import type { Deposito, Descarte } from './Deposito';
import { desenhosDe, levarDesenhos } from './levarDesenhos';
import { testeDe } from './testes';

const TAMANHO_DA_LIXEIRA = 50;

/** Os arquivos de quem cria, por cima dos do jogo. Tudo o que é apagado ou trocado vai à lixeira. */
export class Trabalho implements Pasta {
  private juntos: { meus: Projeto; todos: Projeto } | undefined;
  private volta: Mudancas = new Map();

  constructor(
    readonly jogo: Projeto,
    readonly deposito: Deposito,
  ) {}

  /** Só os arquivos de quem cria. */
  get meus(): Projeto {
    return this.deposito.atual.arquivos;
  }

  /** O projeto inteiro. */
  get arquivos(): Projeto {
    const { meus } = this;
    if (this.juntos?.meus !== meus) this.juntos = { meus, todos: mudar(this.jogo, meus) };
    return this.juntos.todos;
  }

  /** As entidades de quem cria. */
  get criacoes(): Criacao[] {
    return lerCriacoes(this.meus);
  }

  /** Do jogo, só os desenhos podem mudar: assim as criações servem em qualquer cópia do projeto. */
  ehSoDeLeitura(caminho: string): boolean {
    return this.jogo.has(caminho) && !caminho.startsWith(SPRITES) && !this.meus.has(caminho);
  }

  escrever(caminho: string, texto: string): void {
    if (this.ehSoDeLeitura(caminho)) return;
    const meus = ehDeEntidade(caminho)
      ? levarDesenhos(caminho, texto, this.meus, this.jogo)
      : new Map(this.meus);
    meus.delete(caminho);
    this.guardar(meus.set(caminho, texto), this.deposito.atual.lixeira);
  }

  substituir(arquivos: Projeto, motivo: string): void {
    const meus = [...arquivos].filter(([caminho, texto]) => this.jogo.get(caminho) !== texto);
    this.trocar(new Map(meus), motivo);
  }

  restaurar(): void {
    this.trocar(mudar(this.meus, this.volta), 'Antes de voltar atrás');
  }

  /** Tira um arquivo de entidade, com os desenhos e os testes que são só dele. */
  apagar({ arquivo, nome }: Criacao): void {
    const anexos = (daqui: boolean): string[] =>
      this.criacoes
        .filter((criacao) => (criacao.arquivo === arquivo) === daqui)
        .flatMap(({ id, classe }) => [spriteDe(id), testeDe(classe)]);
    const saem = [
      arquivo,
      ...desenhosDe(arquivo, this.meus, this.jogo).keys(),
      ...anexos(true).filter((anexo) => !anexos(false).includes(anexo)),
    ];
    const ficam = [...this.meus].filter(([caminho]) => !saem.includes(caminho));
    this.trocar(new Map(ficam), `Antes de apagar ${nome}`);
  }

  /** Junta arquivos aos que já existem, e devolve o que há a dizer sobre os `import` deles. */
  acrescentar(arquivos: Projeto, motivo: string): string[] {
    const juntos = mudar(this.meus, arquivos);
    const religacao = religarImportacoes(juntos, this.jogo, arquivos.keys());
    this.trocar(mudar(juntos, religacao.arquivos), motivo);
    return religacao.recados;
  }

  /** Acerta os `import` do que foi escrito para outra versão do jogo, e devolve o que há a dizer. */
  religar(): string[] {
    const { arquivos, recados } = religarImportacoes(this.meus, this.jogo);
    if (arquivos.size > 0)
      this.trocar(mudar(this.meus, arquivos), 'Antes de acertar as importações');
    return recados;
  }

  private trocar(novos: Projeto, motivo: string): void {
    const falta = ([caminho, texto]: [string, string]): boolean => novos.get(caminho) !== texto;
    const descarte = { motivo, data: Date.now(), arquivos: new Map([...this.meus].filter(falta)) };
    const lixeira = [descarte, ...this.deposito.atual.lixeira].filter(({ arquivos }) =>
      [...arquivos].some(falta),
    );
    this.volta = diferenca(novos, this.meus);
    this.guardar(novos, lixeira.slice(0, TAMANHO_DA_LIXEIRA));
  }

  private guardar(arquivos: Projeto, lixeira: readonly Descarte[]): void {
    this.deposito.guardar({ arquivos, lixeira });
  }
}
