import mitt from 'mitt';
import type { Tutorial } from '../../montagem/pacoteDeCapitulos';
import { Armario } from './Armario';
import { arquivoDeProgresso, lerArquivoDeProgresso } from './arquivoDeProgresso';
import { agora, estaEmBranco, MAXIMO_DO_NOME, novoCaderno, numerosDe } from './Caderno';
import type { Caderno } from './Caderno';
import { carimbar } from './edicoes';
import { escreverCaderno } from './formato';
import type { Gaveta } from './Gaveta';
import type * as tipos from './tipos';
import { TrabalhoNoCapitulo, type Escrivaninha } from './TrabalhoNoCapitulo';
import type { BuscarBase } from './versao1/base';

/** Quem digita depressa causa no máximo uma gravação a cada tantos milissegundos. */
const ESPERA = 300;

const FALHAS = {
  bloqueado: 'Este navegador não deixa a oficina guardar nada.',
  cheio: 'O espaço deste navegador acabou, e a oficina não consegue guardar mais nada.',
};

/** O {@link tipos.Progresso}, guardado em uma gaveta. */
export class ProgressoGuardado implements tipos.Progresso, Escrivaninha {
  readonly capitulos: readonly tipos.CapituloDaOficina[];
  private readonly eventos = mitt<tipos.EventosDoProgresso>();
  private readonly armario: Armario;
  private readonly exportados = new WeakSet<Caderno>();
  private espera: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private readonly tutorial: Tutorial,
    gaveta: Gaveta,
    buscarBase: BuscarBase,
  ) {
    this.capitulos = tutorial.capitulos;
    this.armario = new Armario(gaveta, buscarBase, () => this.avisar('arquivos'));
  }

  /** Lê o que há na gaveta. Se ela não funciona, o progresso fica na memória, com um aviso. */
  static async carregar(
    tutorial: Tutorial,
    gaveta: Gaveta,
    buscarBase: BuscarBase,
  ): Promise<ProgressoGuardado> {
    const progresso = new ProgressoGuardado(tutorial, gaveta, buscarBase);
    await progresso.armario.abrir();
    return progresso;
  }

  get caderno(): Caderno {
    return this.armario.ficheiro.caderno;
  }

  get nome(): string {
    return this.caderno.nome;
  }

  get avisos(): tipos.Aviso[] {
    const { falha, recados } = this.armario;
    const avisos = [...recados].map((mensagem) => ({ mensagem, urgente: false }));
    if (!falha) return avisos;
    const conselho = 'Pode continuar, mas baixe o seu progresso antes de sair desta página.';
    return [{ mensagem: `${FALHAS[falha]} ${conselho}`, urgente: true }, ...avisos];
  }

  get outrasPessoas(): tipos.Pessoa[] {
    return [...this.armario.ficheiros]
      .filter(([id, um]) => id !== this.armario.atual && (um.defeito || !estaEmBranco(um.caderno)))
      .map(([id, { caderno, defeito }]) => ({
        id,
        nome: defeito ? 'Progresso que esta oficina não consegue abrir' : caderno.nome,
        capitulo: numerosDe(caderno).at(-1),
        data: caderno.data,
      }));
  }

  get podeDesfazerImportacao(): boolean {
    return this.armario.anterior !== undefined;
  }

  /** Há trabalho que não está na gaveta nem em um arquivo baixado. */
  get emRisco(): boolean {
    const ficheiros = [...this.armario.ficheiros.values()];
    return ficheiros.some(({ pendente, caderno }) => pendente && !this.exportados.has(caderno));
  }

  ouvir(evento: keyof tipos.EventosDoProgresso, ouvinte: () => void): void {
    this.eventos.on(evento, ouvinte);
  }

  abrir(numero: number): tipos.Trabalho {
    const capitulo = this.capitulos.find((um) => um.numero === numero);
    if (!capitulo) throw new Error(`O capítulo ${numero} não tem código.`);
    return new TrabalhoNoCapitulo(capitulo, this.tutorial, this);
  }

  anotar(caderno: Caderno, evento?: keyof tipos.EventosDoProgresso): void {
    this.armario.ficheiro.caderno = caderno;
    this.espera ??= setTimeout(() => void this.guardar(), ESPERA);
    if (evento) this.avisar(evento);
  }

  renomear(digitado: string): void {
    const nome = digitado.replace(/\s+/g, ' ').trim().slice(0, MAXIMO_DO_NOME);
    if (nome !== this.nome) this.anotar({ ...this.caderno, nome, data: agora() }, 'estado');
  }

  async guardar(): Promise<boolean> {
    clearTimeout(this.espera);
    this.espera = undefined;
    const { falha } = this.armario;
    await this.armario.sincronizar();
    if (this.armario.falha !== falha) this.avisar('estado');
    return !this.armario.falha;
  }

  exportar(): tipos.ParaBaixar {
    this.exportados.add(this.caderno);
    return arquivoDeProgresso(this.nome, escreverCaderno(this.caderno));
  }

  async importar(arquivo: Blob): Promise<void> {
    const caderno = await lerArquivoDeProgresso(arquivo, this.armario.buscarBase);
    await this.guardar();
    this.exportados.add(caderno);
    const { armario } = this;
    const doMesmo = [...armario.ficheiros].filter(([, um]) => um.caderno.id === caderno.id);
    const normal = (um: Caderno): string => carimbar(um);
    const [igual] = doMesmo.find(([, um]) => normal(um.caderno) === normal(caderno)) ?? [];
    if (igual === armario.atual) return;
    await this.passarAVez(igual ?? armario.acrescentar(caderno), armario.atual);
    if (doMesmo.some(([, um]) => um.caderno.data > caderno.data)) {
      armario.recados.add(
        'Este navegador já tinha uma versão mais nova deste progresso. Ela continua guardada: para voltar a ela, desfaça a importação ou troque de pessoa.',
      );
      this.avisar('estado');
    }
  }

  async desfazerImportacao(): Promise<void> {
    if (this.armario.anterior) await this.passarAVez(this.armario.anterior);
  }

  async trocarDePessoa(id?: string): Promise<void> {
    await this.guardar();
    const defeito = id && this.armario.ficheiros.get(id)?.defeito;
    if (defeito) throw new Error(`Este progresso ${defeito}`);
    await this.passarAVez(id ?? this.armario.acrescentar(novoCaderno()));
  }

  async apagarPessoa(id: string): Promise<tipos.ParaBaixar> {
    await this.guardar();
    const { armario } = this;
    const ficheiro = armario.ficheiros.get(id);
    if (!ficheiro || id === armario.atual || !(await armario.apagar(id))) {
      throw new Error('Não apaguei este progresso: ele está em uso, ou já tinha sido apagado.');
    }
    if (armario.anterior === id) armario.passarAVez(armario.atual);
    await this.guardar();
    this.avisar('estado');
    const { caderno, defeito, visto = '' } = ficheiro;
    return arquivoDeProgresso(caderno.nome, defeito ? visto : escreverCaderno(caderno));
  }

  private async passarAVez(id: string, anterior?: string): Promise<void> {
    this.armario.passarAVez(id, anterior);
    this.armario.recados.clear();
    this.avisar('arquivos');
    await this.guardar();
  }

  private avisar(evento: keyof tipos.EventosDoProgresso): void {
    if (evento === 'arquivos') this.eventos.emit('arquivos');
    this.eventos.emit('estado');
  }
}
