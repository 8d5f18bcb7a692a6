import { diferenca, mudar, type Mudancas, type Projeto } from '../../bancada/projeto/Projeto';
import type { Pasta } from '../../bancada/editor/Pasta';
import { religarImportacoes } from '../../bancada/importacoes/religarImportacoes';
import { ehDeCriacao, lerCriacoes, spriteDe, SPRITES, type Criacao } from '../Criacao';
import { testeDe } from '../moldes/escreverTeste';
import type { Deposito, Descarte } from './Deposito';
import { desenhosDe, levarDesenhos } from './levarDesenhos';
import { levarTestes, testeGuardado, testesGenericos } from './testes';

const TAMANHO_DA_LIXEIRA = 50;

/** Os arquivos de quem cria, por cima dos do jogo. Tudo o que é apagado ou trocado vai à lixeira. */
export class Trabalho implements Pasta {
  private juntos: { meus: Projeto; genericos: Projeto; todos: Projeto } | undefined;
  private volta: Mudancas = new Map();

  constructor(
    readonly jogo: Projeto,
    readonly deposito: Deposito,
  ) {}

  /** Só os arquivos de quem cria. */
  get meus(): Projeto {
    return this.deposito.atual.arquivos;
  }

  /** O projeto inteiro, com um teste para cada criação. */
  get arquivos(): Projeto {
    return this.juntar().todos;
  }

  /** As entidades e as ações de quem cria. */
  get criacoes(): Criacao[] {
    return lerCriacoes(this.meus);
  }

  /** O arquivo com o teste de uma criação. Pode faltar, enquanto a classe está pela metade. */
  testeDe(criacao: Criacao): string | undefined {
    const generico = testeDe(criacao.classe, criacao.arquivo);
    return (
      testeGuardado(criacao, this.meus) ?? (this.arquivos.has(generico) ? generico : undefined)
    );
  }

  /** Do jogo, só os desenhos podem mudar: assim as criações servem em qualquer cópia do projeto. */
  ehSoDeLeitura(caminho: string): boolean {
    return this.jogo.has(caminho) && !caminho.startsWith(SPRITES) && !this.meus.has(caminho);
  }

  escrever(caminho: string, texto: string): void {
    if (this.ehSoDeLeitura(caminho)) return;
    const meus = ehDeCriacao(caminho)
      ? levarDesenhos(caminho, texto, this.meus, this.jogo)
      : new Map(this.meus);
    if (ehDeCriacao(caminho)) for (const par of levarTestes(caminho, texto, meus)) meus.set(...par);
    meus.delete(caminho);
    this.guardar(meus.set(caminho, texto), this.deposito.atual.lixeira);
  }

  substituir(arquivos: Projeto, motivo: string): void {
    const prontos = mudar(this.jogo, this.juntar().genericos);
    const meus = [...arquivos].filter(([caminho, texto]) => prontos.get(caminho) !== texto);
    this.trocar(new Map(meus), motivo);
  }

  restaurar(): void {
    this.trocar(mudar(this.meus, this.volta), 'Antes de voltar atrás');
  }

  /** Tira o arquivo de uma criação, com os desenhos e os testes que são só dele. */
  apagar({ arquivo, nome }: Criacao): void {
    const anexos = (daqui: boolean): string[] =>
      this.criacoes
        .filter((criacao) => (criacao.arquivo === arquivo) === daqui)
        .flatMap((criacao) => [spriteDe(criacao.id), testeGuardado(criacao, this.meus) ?? '']);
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

  private juntar(): { genericos: Projeto; todos: Projeto } {
    const { meus, jogo } = this;
    if (this.juntos?.meus !== meus) {
      const genericos = testesGenericos(meus, jogo);
      this.juntos = { meus, genericos, todos: mudar(jogo, genericos, meus) };
    }
    return this.juntos;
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
