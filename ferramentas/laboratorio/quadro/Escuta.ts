import { Entidade } from '../../../model/nucleo/Entidade';
import type { Relato } from './Relato';
import { resumirDados } from './resumirDados';

/** Junta em um relato o caminho de cada comando pelo controle, pelo modelo e pelos observadores. */
export class Escuta {
  private aberto: Relato | undefined;
  /** Os observadores já chamados pelo evento que está sendo publicado. */
  private chamados: string[] | undefined;
  private nasRegras = false;

  /**
   * @param criacoes - Os ids das entidades cujos ganchos interessam.
   * @param contar - Recebe cada relato, depois de pronto.
   */
  constructor(
    private readonly criacoes: readonly string[],
    private readonly contar: (relato: Relato) => void,
  ) {}

  /** Um texto chegou ao controle. */
  comando(dados: Pick<Relato, 'origem' | 'texto' | 'comando'>): void {
    this.fechar();
    Object.assign(this.relato, dados);
  }

  /** As regras recebem o comando, e dizem se o aceitam. */
  jogada(executar: () => boolean): boolean {
    this.nasRegras = true;
    try {
      return (this.relato.aceito = executar());
    } finally {
      this.nasRegras = false;
    }
  }

  /** As regras chamam uma ação, ou um gancho. De uma entidade, só conta o que a criação escreveu. */
  gancho(autor: Pick<Entidade, 'ficha'>, nome: string): void {
    if (!this.nasRegras || this.chamados) return;
    // Uma ação se apresenta ao vigia com o nome da sua classe.
    if (!(autor instanceof Entidade))
      return incluir(this.relato.ganchos, `${autor.ficha.nome}.${nome}`);
    const { tipo, constructor: Classe } = autor;
    const escrito = Object.getOwnPropertyDescriptor(Classe.prototype, nome)?.value;
    if (escrito && this.criacoes.includes(tipo))
      incluir(this.relato.ganchos, `${Classe.name}.${nome}`);
  }

  /** A partida publica um evento. */
  evento(tipo: string, dados: unknown, publicar: () => void): void {
    const deFora = this.chamados;
    this.chamados = [];
    this.relato.eventos.push({ tipo, dados: resumirDados(dados), observadores: this.chamados });
    try {
      publicar();
    } finally {
      this.chamados = deFora;
    }
  }

  /** O evento chega a um observador. */
  observador(arquivo: string): void {
    if (this.chamados) incluir(this.chamados, arquivo);
  }

  /** Um relato dura até o código em curso terminar, ou até chegar outro comando. */
  private get relato(): Relato {
    if (!this.aberto) queueMicrotask(() => this.fechar());
    return (this.aberto ??= { origem: '', texto: '', ganchos: [], eventos: [] });
  }

  private fechar(): void {
    if (this.aberto) this.contar(this.aberto);
    this.aberto = undefined;
  }
}

function incluir(lista: string[], nome: string): void {
  if (!lista.includes(nome)) lista.push(nome);
}
