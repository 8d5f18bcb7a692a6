import { estaEmBranco, novoCaderno, numerosDe, sortearId, type Caderno } from '../caderno/Caderno';
import { Diario } from './Diario';
import { escreverCaderno, lerCaderno } from '../formato/formato';
import type { Etiqueta, FalhaAoGuardar, Gaveta } from '../gaveta/Gaveta';
import { juntarTudo } from '../juncao/juntarTudo';
import type { BuscarBase } from '../formato/versao1/base';

/** O que um ficheiro pede a quem o tem, e o que conta a ele. */
export interface DonoDoFicheiro {
  readonly gaveta: Gaveta;
  readonly base: BuscarBase;
  /** O caderno acaba de ser trocado por algo que veio de fora desta página. */
  aoReceber(ficheiro: Ficheiro, conflitos: readonly string[]): void;
}

/** O caderno de uma pessoa, aberto nesta página e mantido em dia com a gaveta. */
export class Ficheiro {
  /** O caderno, com as mudanças desta página. */
  caderno = novoCaderno();
  /** Por que o texto da gaveta não pôde ser lido. Enquanto for assim, ninguém grava por cima. */
  defeito: string | undefined;
  /** Por que a última conversa com a gaveta não deu certo. */
  falha: FalhaAoGuardar | undefined;
  readonly diario: Diario;
  /** O que a gaveta tinha na última olhada. */
  private guardado: Caderno | undefined;
  private revisao: string | undefined;

  /** @param id - O lugar da pessoa neste navegador. */
  constructor(
    readonly id: string,
    private readonly dono: DonoDoFicheiro,
  ) {
    this.diario = new Diario(dono.gaveta, id);
  }

  /** Há mudanças que a gaveta ainda não tem. */
  get pendente(): boolean {
    return this.guardado ? this.caderno !== this.guardado : !estaEmBranco(this.caderno);
  }

  /** Troca o caderno, e já anota a mudança no diário. */
  mudar(caderno: Caderno): void {
    this.caderno = caderno;
    if (this.pendente || this.guardado) this.diario.anotar(caderno);
  }

  /** Recebe outra versão do caderno desta pessoa, que nunca chegou à gaveta. */
  acolher(outro: Caderno): void {
    const { caderno, conflitos } = juntarTudo(outro, this.caderno, 'aba');
    this.mudar(caderno);
    this.dono.aoReceber(this, conflitos);
  }

  /** Recebe o que as outras abas gravaram, e grava o que mudou nesta. Uma chamada por vez. */
  async sincronizar(): Promise<void> {
    if (!(await this.receber())) return void (this.falha = 'bloqueado');
    if (!this.pendente) this.diario.recomecar(this.guardado);
    if (this.defeito || !this.pendente) return void (this.falha = undefined);

    const { caderno } = this;
    const pagina = this.diario.virar();
    const novo = { etiqueta: etiquetar(this.id, caderno), texto: escreverCaderno(caderno) };
    const resultado = await this.dono.gaveta.trocar(this.id, this.revisao, novo);
    if (resultado === 'mudou') return this.sincronizar();
    if (resultado !== 'gravou') {
      this.falha = resultado;
      // Uma página nova a cada tentativa acabaria enchendo também o lugar dos bilhetes.
      this.diario.recomecar(this.guardado);
      return this.diario.anotar(this.caderno);
    }
    [this.guardado, this.revisao, this.falha] = [caderno, novo.etiqueta.revisao, undefined];
    this.diario.arrancarAte(pagina);
  }

  /** Diz se a gaveta se deixou ler. */
  private async receber(): Promise<boolean> {
    const { gaveta } = this.dono;
    const etiquetas = await gaveta.listar();
    if (!etiquetas) return false;
    const revisao = etiquetas.find(({ id }) => id === this.id)?.revisao;
    if (revisao === this.revisao) return true;
    if (revisao === undefined) {
      // Alguém limpou o navegador. O que está aberto aqui volta para a gaveta.
      this.guardado = this.revisao = this.defeito = undefined;
      return true;
    }
    const registro = await gaveta.ler(this.id);
    if (!registro) return false;
    this.defeito = undefined;
    const deFora = await lerCaderno(registro.texto, this.dono.base).catch(({ message }: Error) => {
      this.defeito = message;
    });
    this.revisao = registro.etiqueta.revisao;
    if (deFora) this.trocarBase(deFora);
    return true;
  }

  private trocarBase(deFora: Caderno): void {
    const { caderno: meu, guardado: base, pendente } = this;
    this.caderno = this.guardado = deFora;
    this.diario.recomecar(deFora);
    const junto = pendente ? juntarTudo(meu, deFora, 'aba') : undefined;
    const nome = meu.nome === (base?.nome ?? '') ? deFora.nome : meu.nome;
    if (junto) this.mudar({ ...junto.caderno, id: deFora.id, nome });
    this.dono.aoReceber(this, junto?.conflitos ?? []);
  }
}

/** A etiqueta de uma gravação nova. */
export function etiquetar(id: string, caderno: Caderno): Etiqueta {
  const { nome, data } = caderno;
  const capitulo = numerosDe(caderno).at(-1);
  return { id, nome, data, capitulo, caderno: caderno.id, revisao: sortearId() };
}
