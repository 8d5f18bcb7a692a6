import type { Caderno } from './Caderno';
import { Ficheiro } from './Ficheiro';
import { escreverCaderno } from './formato';
import { sondar, type Gaveta, type Gravacao } from './Gaveta';
import type { BuscarBase } from './versao1/base';

const PESSOA = 'pessoa:';
const VEZ = 'vez';

/** Os cadernos de todas as pessoas deste navegador, em dia com a gaveta e com as outras abas. */
export class Armario {
  /** Pelo número que cada pessoa tem neste navegador. */
  readonly ficheiros = new Map<string, Ficheiro>();
  /** De quem é a vez. */
  atual = '1';
  /** De quem era a vez antes de uma importação. */
  anterior: string | undefined;
  /** Por que a gaveta não está guardando. */
  falha: 'cheio' | 'bloqueado' | undefined;
  /** O que aconteceu sem a pessoa pedir, e ela precisa saber. */
  readonly recados = new Set<string>();
  private vezVista: string | undefined;
  private vezPendente = false;
  private fila = Promise.resolve();

  /** @param aoReceber - Chamado assim que o caderno da vez é trocado por algo que veio de fora. */
  constructor(
    private readonly gaveta: Gaveta,
    readonly buscarBase: BuscarBase,
    private readonly aoReceber: () => void = () => {},
  ) {}

  /** O ficheiro de quem tem a vez. */
  get ficheiro(): Ficheiro {
    const ficheiro = this.ficheiros.get(this.atual) ?? new Ficheiro();
    this.ficheiros.set(this.atual, ficheiro);
    return ficheiro;
  }

  /** Há algo que a gaveta ainda não tem. */
  get pendente(): boolean {
    return [...this.ficheiros.values()].some(({ pendente }) => pendente);
  }

  /** Lê a gaveta pela primeira vez, e confere se ela aceita gravações. */
  async abrir(): Promise<void> {
    await this.sincronizar();
    this.anotarFalha(await sondar(this.gaveta));
  }

  /** Cria o ficheiro de mais uma pessoa, e devolve o número dele. */
  acrescentar(caderno: Caderno): string {
    const id = String(Math.max(0, ...[...this.ficheiros.keys()].map((n) => Number(n) || 0)) + 1);
    this.ficheiros.set(id, new Ficheiro(caderno));
    return id;
  }

  /** Passa a vez, nesta aba e depois nas outras. */
  passarAVez(id: string, anterior?: string): void {
    [this.atual, this.anterior, this.vezPendente] = [id, anterior, true];
  }

  /** Tira uma pessoa da gaveta. Não tira, e diz que não, se outra aba acabou de mexer nela. */
  async apagar(id: string): Promise<boolean> {
    const visto = this.ficheiros.get(id)?.visto;
    if ((await this.gaveta.trocar(PESSOA + id, visto, undefined)) === 'mudou') return false;
    return this.ficheiros.delete(id);
  }

  /** Recebe o que as outras abas gravaram, e grava o que mudou nesta. Uma chamada espera a outra. */
  sincronizar(): Promise<void> {
    const tentar = async (): Promise<void> => {
      const guardados = await this.gaveta.ler();
      if (!guardados) return this.anotarFalha('bloqueado');
      await this.receber(guardados);
      if ((await this.gravar()) === 'mudou') await tentar();
    };
    return (this.fila = this.fila.then(tentar, tentar));
  }

  private async receber(guardados: Record<string, string>): Promise<void> {
    const antes = this.ficheiro.caderno;
    for (const [id, ficheiro] of this.ficheiros) {
      if (PESSOA + id in guardados || ficheiro.visto === undefined) continue;
      // Alguém o apagou. Se ele está aberto aqui, volta para a gaveta.
      const emUso = id === this.atual || ficheiro.pendente;
      if (emUso) this.ficheiros.set(id, new Ficheiro(ficheiro.caderno));
      else this.ficheiros.delete(id);
    }
    for (const [chave, texto] of Object.entries(guardados)) {
      if (chave.startsWith(PESSOA)) await this.receberPessoa(chave.slice(PESSOA.length), texto);
    }
    const vez = guardados[VEZ];
    if (vez && vez !== this.vezVista && !this.vezPendente) {
      [this.atual = '1', this.anterior] = vez.split(' ');
    }
    this.vezPendente ||= !vez && this.vezVista !== undefined;
    this.vezVista = vez;

    const { defeito, caderno } = this.ficheiro;
    if (defeito) {
      this.recados.add(
        `O progresso que estava neste navegador ${defeito} Ele ficou intacto, e o que você fizer agora será guardado à parte.`,
      );
      this.passarAVez(this.acrescentar(caderno));
    }
    if (this.ficheiro.caderno !== antes) this.aoReceber();
  }

  private async receberPessoa(id: string, texto: string): Promise<void> {
    const ficheiro = this.ficheiros.get(id) ?? new Ficheiro();
    this.ficheiros.set(id, ficheiro);
    if (ficheiro.visto === texto) return;
    for (const numero of await ficheiro.receber(texto, this.buscarBase)) {
      this.recados.add(
        `O capítulo ${numero} também foi mudado em outra aba. Ficou valendo o código desta, e o da outra está nas cópias.`,
      );
    }
  }

  private async gravar(): Promise<Gravacao> {
    let pior: Gravacao | undefined;
    for (const [id, ficheiro] of this.ficheiros) {
      if (!ficheiro.pendente) continue;
      const { caderno, visto } = ficheiro;
      const texto = escreverCaderno(caderno);
      const resultado = await this.gaveta.trocar(PESSOA + id, visto, texto);
      if (resultado === 'mudou') return resultado;
      if (resultado === 'gravou') ficheiro.confirmar(caderno, texto);
      if (!pior || resultado !== 'gravou') pior = resultado;
    }
    if (pior) this.anotarFalha(pior);
    // A vez só passa, na gaveta, a quem coube nela.
    if (!this.vezPendente || (this.ficheiro.pendente && this.falha)) return 'gravou';
    const vez = this.anterior ? `${this.atual} ${this.anterior}` : this.atual;
    const resultado = await this.gaveta.trocar(VEZ, this.vezVista, vez);
    if (resultado === 'gravou') [this.vezVista, this.vezPendente] = [vez, false];
    return resultado;
  }

  private anotarFalha(resultado: Gravacao): void {
    this.falha = resultado === 'cheio' || resultado === 'bloqueado' ? resultado : undefined;
  }
}
