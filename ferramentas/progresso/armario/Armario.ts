import mitt from 'mitt';
import { arquivoDeProgresso, type ParaBaixar } from '../formato/arquivoDeProgresso';
import { agora, type Caderno } from '../caderno/Caderno';
import { Fichario } from './Fichario';
import type { Ficheiro } from './Ficheiro';
import { escreverCaderno } from '../formato/formato';
import type { Etiqueta, FalhaAoGuardar, Gaveta } from '../gaveta/Gaveta';
import { arrumarNome } from '../caderno/nomes';
import type { EventosDoProgresso, Escrivaninha } from '../caderno/Escrivaninha';
import type { BuscarBase } from '../formato/versao1/base';
import { Vez } from './Vez';

/** Quem digita causa no máximo uma gravação do caderno inteiro a cada tantos milissegundos. */
const ESPERA = 2000;

/** O caderno de quem usa esta aba. A oficina, o laboratório e o editor de mapas guardam tudo nele. */
export class Armario implements Escrivaninha {
  /** O que aconteceu sem a pessoa pedir, e ela precisa saber. */
  readonly recados = new Set<string>();
  readonly fichario: Fichario;
  readonly vez: Vez;
  private readonly eventos = mitt<EventosDoProgresso>();
  private readonly baixados = new WeakSet<Caderno>();
  private ficheiro: Ficheiro;
  /** Um progresso aberto só para ler, que nunca vai para a gaveta. */
  private leitura: { caderno: Caderno; digitou: boolean } | undefined;
  private espera: ReturnType<typeof setTimeout> | undefined;

  /** Fica em branco até {@link seguirAba}. */
  constructor(gaveta: Gaveta, base: BuscarBase) {
    const aoReceber = (ficheiro: Ficheiro, conflitos: readonly string[]): void => {
      for (const conflito of conflitos) this.recados.add(conflito);
      if (ficheiro === this.ficheiro && !this.leitura) this.avisar('arquivos');
    };
    this.fichario = new Fichario({ gaveta, base, aoReceber });
    this.vez = new Vez(gaveta);
    this.ficheiro = this.fichario.pegar();
  }

  get caderno(): Caderno {
    return (this.leitura ?? this.ficheiro).caderno;
  }

  /** O lugar, neste navegador, de quem usa a aba. Quem é só lido não tem nenhum. */
  get pessoa(): string | undefined {
    return this.leitura ? undefined : this.ficheiro.id;
  }

  /** As outras pessoas deste navegador. */
  get outrasPessoas(): Etiqueta[] {
    return this.fichario.pessoas.filter(({ id }) => id !== this.pessoa);
  }

  /** Por que o navegador não está guardando. */
  get falha(): FalhaAoGuardar | undefined {
    return this.fichario.falha;
  }

  /** Há trabalho que se perderia se a página fechasse agora. */
  get emRisco(): boolean {
    if (this.leitura?.digitou && !this.baixados.has(this.caderno)) return true;
    return this.fichario.abertos.some(
      ({ pendente, falha, diario, caderno }) =>
        pendente && (falha !== undefined || !diario.emDia) && !this.baixados.has(caderno),
    );
  }

  /** Inscreve um ouvinte. */
  ouvir(evento: keyof EventosDoProgresso, ouvinte: () => void): void {
    this.eventos.on(evento, ouvinte);
  }

  anotar(caderno: Caderno, evento?: keyof EventosDoProgresso): void {
    if (this.leitura) this.leitura = { caderno, digitou: this.leitura.digitou || !evento };
    else this.ficheiro.mudar(caderno);
    this.espera ??= setTimeout(() => void this.guardar(), ESPERA);
    if (evento) this.avisar(evento);
  }

  /** Dá nome ao progresso. */
  renomear(digitado: string): void {
    const nome = arrumarNome(digitado);
    if (nome !== this.caderno.nome) this.anotar({ ...this.caderno, nome, data: agora() }, 'estado');
  }

  /** Recebe o que as outras abas gravaram, grava o que mudou nesta, e diz se deu certo. */
  async guardar(): Promise<boolean> {
    clearTimeout(this.espera);
    this.espera = undefined;
    const { falha } = this;
    await this.fichario.sincronizar();
    if (this.ficheiro.defeito) await this.deixarIntacto(this.ficheiro);
    if (this.falha !== falha) this.avisar('estado');
    return !this.falha;
  }

  /** Termina quando nem um travamento perderia uma tecla. Chame antes de rodar o código. */
  async proteger(): Promise<void> {
    await this.ficheiro.diario.resposta;
    if (!this.ficheiro.diario.emDia) await this.guardar();
  }

  /** O arquivo de progresso. */
  exportar(): ParaBaixar {
    this.baixados.add(this.caderno);
    return arquivoDeProgresso(this.caderno.nome, escreverCaderno(this.caderno));
  }

  /** Abre a pessoa que a aba tinha na página anterior, e o progresso que ela estava lendo. */
  async seguirAba(): Promise<void> {
    const [id, lido] = await Promise.all([this.vez.pessoa(), this.vez.leitura()]);
    const ficheiro = await this.fichario.abrir(id);
    const caderno = lido ? await this.fichario.ler(lido).catch(() => undefined) : undefined;
    if (ficheiro === this.ficheiro && caderno?.id === this.leitura?.caderno.id) return;
    await this.passarA(ficheiro, caderno);
  }

  /**
   * Passa a uma das {@link outrasPessoas}, ou a uma nova, que começa com este caderno.
   * @throws Error, com a mensagem para a pessoa, se o progresso dela não abre.
   */
  async trocarDePessoa(quem: string | Caderno = this.ficheiro.id): Promise<void> {
    const ficheiro = await this.fichario.abrir(typeof quem === 'string' ? quem : undefined);
    if (ficheiro.defeito) throw new Error(`Este progresso ${ficheiro.defeito}`);
    if (typeof quem !== 'string') {
      this.baixados.add(quem);
      ficheiro.mudar(quem);
    }
    this.recados.clear();
    await this.vez.lembrarLeitura(undefined);
    await this.passarA(ficheiro);
  }

  /** Mostra um progresso nesta aba, sem guardá-lo. {@link trocarDePessoa} encerra a leitura. */
  async soLer(caderno: Caderno): Promise<void> {
    this.recados.clear();
    if (!(await this.vez.lembrarLeitura(escreverCaderno(caderno)))) {
      this.recados.add('Este progresso só vale nesta página: em outro capítulo, abra-o de novo.');
    }
    await this.passarA(this.ficheiro, caderno);
  }

  private async passarA(ficheiro: Ficheiro, lido?: Caderno): Promise<void> {
    [this.ficheiro, this.leitura] = [ficheiro, lido && { caderno: lido, digitou: false }];
    this.avisar('pessoa');
    await this.guardar();
    this.fichario.fecharTodosMenos(this.ficheiro);
    // A vez só passa, na gaveta, a quem coube nela.
    if (!this.ficheiro.pendente || !this.falha) await this.vez.passar(this.ficheiro.id);
  }

  private async deixarIntacto({ defeito, caderno }: Ficheiro): Promise<void> {
    this.recados.add(
      `O progresso que estava neste navegador ${defeito} Ele ficou intacto, e o que você fizer agora será guardado à parte.`,
    );
    const aParte = this.fichario.pegar();
    aParte.mudar(caderno);
    await this.passarA(aParte, this.leitura?.caderno);
  }

  /** Cada evento vale também pelos mais brandos. */
  private avisar(evento: keyof EventosDoProgresso): void {
    if (evento === 'pessoa') this.eventos.emit('pessoa');
    if (evento !== 'estado') this.eventos.emit('arquivos');
    this.eventos.emit('estado');
  }
}
