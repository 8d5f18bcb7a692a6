import { sortearId, type Caderno } from '../caderno/Caderno';
import { Diario } from './Diario';
import { etiquetar, Ficheiro, type DonoDoFicheiro } from './Ficheiro';
import { escreverCaderno, lerCaderno } from '../formato/formato';
import type { Etiqueta, FalhaAoGuardar } from '../gaveta/Gaveta';

/** Todas as pessoas deste navegador. Só ficam na memória as que esta página usa. */
export class Fichario {
  /** De todas, como estavam na última olhada. */
  private etiquetas: readonly Etiqueta[] = [];
  private readonly ficheiros = new Map<string, Ficheiro>();
  private fila: Promise<unknown> = Promise.resolve();

  constructor(readonly dono: DonoDoFicheiro) {}

  /** Os ficheiros que estão na memória. */
  get abertos(): Ficheiro[] {
    return [...this.ficheiros.values()];
  }

  /** Por que a gaveta não está guardando. */
  get falha(): FalhaAoGuardar | undefined {
    return this.abertos.find(({ falha }) => falha)?.falha;
  }

  /** Todas as pessoas, contando as que só existem na memória, em ordem alfabética. */
  get pessoas(): Etiqueta[] {
    const porGuardar = this.abertos.filter(({ pendente }) => pendente);
    const todas = [...this.etiquetas, ...porGuardar.map((um) => etiquetar(um.id, um.caderno))];
    return [...new Map(todas.map((uma) => [uma.id, uma])).values()].sort((uma, outra) =>
      uma.nome.localeCompare(outra.nome, 'pt-BR'),
    );
  }

  /** Lê o texto de um progresso, de qualquer versão. */
  ler(texto: string): Promise<Caderno> {
    return lerCaderno(texto, this.dono.base);
  }

  /** O ficheiro de uma pessoa, ainda sem olhar a gaveta. Sem `id`, o de uma pessoa nova. */
  pegar(id = sortearId()): Ficheiro {
    const ficheiro = this.ficheiros.get(id) ?? new Ficheiro(id, this.dono);
    this.ficheiros.set(id, ficheiro);
    return ficheiro;
  }

  /** O ficheiro de uma pessoa, em dia com a gaveta. Se ela ainda não existe, vem em branco. */
  async abrir(id?: string): Promise<Ficheiro> {
    const ficheiro = this.pegar(id);
    await this.sincronizar();
    return ficheiro;
  }

  /** Tira da memória os outros ficheiros, menos os que têm algo por guardar. */
  fecharTodosMenos(emUso: Ficheiro): void {
    for (const um of this.abertos) {
      if (um !== emUso && (um.defeito || !um.pendente)) this.ficheiros.delete(um.id);
    }
  }

  /** Põe os ficheiros abertos em dia com a gaveta. Uma chamada espera a outra. */
  async sincronizar(): Promise<void> {
    const fazer = async (): Promise<void> => {
      for (const ficheiro of this.abertos) await ficheiro.sincronizar();
      this.etiquetas = (await this.dono.gaveta.listar()) ?? this.etiquetas;
    };
    await (this.fila = this.fila.then(fazer, fazer));
  }

  /** Guarda o que ficou nos diários de páginas que fecharam, ou travaram, antes de gravar. */
  async recuperarDiarios(): Promise<void> {
    for (const diario of await Diario.achar(this.dono.gaveta)) {
      const ficheiro = await this.abrir(diario.id);
      if (ficheiro.defeito) continue;
      try {
        // Escrever e ler de novo confere o resultado: um diário estragado não estraga o caderno.
        ficheiro.acolher(await this.ler(escreverCaderno(diario.refazer(ficheiro.caderno))));
      } catch {
        continue;
      }
      await this.sincronizar();
      await ficheiro.diario.resposta;
      if (!ficheiro.pendente || ficheiro.diario.emDia) await diario.apagar();
    }
  }

  /** Tira uma pessoa da gaveta, e devolve o texto dela. Não tira se outra aba acabou de mexer nela. */
  async apagar(id: string): Promise<string | undefined> {
    const { gaveta } = this.dono;
    await this.sincronizar();
    const naMemoria = this.ficheiros.get(id);
    const registro = await gaveta.ler(id);
    if ((await gaveta.trocar(id, registro?.etiqueta.revisao, undefined)) !== 'gravou') return;
    naMemoria?.diario.recomecar();
    this.ficheiros.delete(id);
    await this.sincronizar();
    return naMemoria?.pendente ? escreverCaderno(naMemoria.caderno) : registro?.texto;
  }
}
