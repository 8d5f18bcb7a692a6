import mitt from 'mitt';
import { diferenca, mudar, type Mudancas } from '../../../montagem/Capitulo';
import type { Pasta } from '../../../oficina/editor/Pasta';
import type { Projeto } from '../../../oficina/motor/Motor';
import { lerClasses, lerCriacoes, spriteDe, SPRITES, type Criacao } from '../Criacao';
import type { Deposito } from './Deposito';
import type { Descarte } from './formato';

const TAMANHO_DA_LIXEIRA = 50;

/** Os arquivos de quem cria, por cima dos do jogo. Tudo o que é apagado ou trocado vai à lixeira. */
export class Trabalho implements Pasta {
  /** Avisa depois de cada tentativa de guardar. */
  readonly eventos = mitt<{ guardou: undefined }>();
  private juntos: { meus: Projeto; todos: Projeto } | undefined;
  private volta: Mudancas = new Map();
  /** Por arquivo, o id que dá nome ao sprite de cada classe, enquanto o da ficha é reescrito. */
  private readonly idsDosSprites = new Map<string, string[]>();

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
    const meus = new Map(this.meus);
    if (caminho.endsWith('.ts')) this.levarSprites(meus, caminho, texto);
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
        .flatMap(({ id, classe }) => [spriteDe(id), `test/entidades/${classe}.test.ts`]);
    const saem = [arquivo, ...anexos(true).filter((anexo) => !anexos(false).includes(anexo))];
    const ficam = [...this.meus].filter(([caminho]) => !saem.includes(caminho));
    this.trocar(new Map(ficam), `Antes de apagar ${nome}`);
  }

  /** Junta arquivos aos que já existem. */
  acrescentar(arquivos: Projeto, motivo: string): void {
    this.trocar(mudar(this.meus, arquivos), motivo);
  }

  private trocar(novos: Projeto, motivo: string): void {
    const falta = ([caminho, texto]: [string, string]): boolean => novos.get(caminho) !== texto;
    const descarte = { motivo, data: Date.now(), arquivos: new Map([...this.meus].filter(falta)) };
    const lixeira = [descarte, ...this.deposito.atual.lixeira].filter(({ arquivos }) =>
      [...arquivos].some(falta),
    );
    this.volta = diferenca(novos, this.meus);
    this.idsDosSprites.clear();
    this.guardar(novos, lixeira.slice(0, TAMANHO_DA_LIXEIRA));
  }

  private guardar(arquivos: Projeto, lixeira: readonly Descarte[]): void {
    this.deposito.guardar({ arquivos, lixeira });
    this.eventos.emit('guardou');
  }

  /** O jogo acha o desenho pelo id: quando o id muda, o arquivo do desenho muda de nome junto. */
  private levarSprites(meus: Map<string, string>, caminho: string, texto: string): void {
    const idsDe = (codigo = ''): string[] => lerClasses(caminho, codigo).map(({ id }) => id);
    const [antigos, novos] = [
      this.idsDosSprites.get(caminho) ?? idsDe(meus.get(caminho)),
      idsDe(texto),
    ];
    const emUso = lerCriacoes(new Map(meus).set(caminho, texto)).map(({ id }) => id);
    const ids = novos.map((novo, i) => {
      const antigo = antigos[i] ?? '';
      const desenho = meus.get(spriteDe(antigo));
      if (desenho === undefined || emUso.includes(antigo)) return novo;
      if (!novo || this.arquivos.has(spriteDe(novo))) return antigo;
      meus.delete(spriteDe(antigo));
      meus.set(spriteDe(novo), desenho);
      return novo;
    });
    this.idsDosSprites.set(caminho, ids);
  }
}
