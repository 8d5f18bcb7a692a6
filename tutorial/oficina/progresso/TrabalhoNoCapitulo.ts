import { diferenca, mudar, type Projeto } from '../../montagem/Capitulo';
import { compactar, montarProjeto, PASTA_DO_PROJETO } from '../../montagem/montarProjeto';
import type { Tutorial } from '../../montagem/pacoteDeCapitulos';
import { agora, copiasCom, type Caderno, type Folha } from './Caderno';
import { conferirCaminhoNovo } from './caminhos';
import { acharOrigem, comecar, comecosPossiveis } from './comecar';
import { encolher, expandir } from './diferencas';
import { citarArquivos, juntar } from './juntar';
import { passoEsquecido, prontosAte } from './prontos';
import type * as tipos from './tipos';
import { comToques, type Origem } from './toques';

/** Quem guarda o caderno em que o trabalho escreve. */
export interface Escrivaninha {
  readonly caderno: Caderno;
  /** Troca o caderno, e avisa a página se mudou algo que ela ainda não mostra. */
  anotar(caderno: Caderno, evento?: keyof tipos.EventosDoProgresso): void;
}

/** O {@link tipos.Trabalho}. Todo o estado dele mora no caderno. */
export class TrabalhoNoCapitulo implements tipos.Trabalho {
  private expandido?: { de: Folha['arquivos']; projeto: Projeto };
  private rascunho?: { de: Caderno; folha: Folha };

  constructor(
    readonly capitulo: tipos.CapituloDaOficina,
    private readonly tutorial: Tutorial,
    private readonly mesa: Escrivaninha,
  ) {}

  get arquivos(): Projeto {
    const de = this.folha.arquivos;
    if (this.expandido?.de !== de) this.expandido = { de, projeto: expandir(this.capitulo, de) };
    return this.expandido.projeto;
  }

  get notas(): readonly string[] {
    return this.folha.notas;
  }

  get comecos(): tipos.Comeco[] {
    return comecosPossiveis(this.capitulo, this.origem);
  }

  get anteriorMudou(): boolean {
    const { projeto } = comecar(this.capitulo, this.origem, this.folha.comeco);
    return diferenca(expandir(this.capitulo, this.folha.partida), projeto).size > 0;
  }

  get copias(): readonly tipos.Copia[] {
    return this.folha.copias;
  }

  placar(bateria: tipos.Bateria): tipos.Placar | undefined {
    return this.folha.placares[bateria];
  }

  escrever(caminho: string, texto: string | undefined): void {
    if (this.arquivos.get(caminho) === texto) return;
    if (!this.arquivos.has(caminho)) conferirCaminhoNovo(caminho, this.arquivos);
    const arquivos = encolher(this.capitulo, mudar(this.arquivos, new Map([[caminho, texto]])));
    if (texto !== undefined) return this.anotar({ arquivos });
    this.anotar(
      { arquivos, copias: copiasCom(this.folha, `Antes de apagar ${caminho}`) },
      'estado',
    );
  }

  registrar(bateria: tipos.Bateria, passaram: number, total: number): void {
    const data = agora();
    const passou = total > 0 && passaram === total;
    const concluidoEm = this.placar(bateria)?.concluidoEm ?? (passou ? data : undefined);
    const placar = { passaram, total, data, concluidoEm };
    this.anotar({ placares: { ...this.folha.placares, [bateria]: placar } }, 'estado');
  }

  trazerProntos(passo: number): void {
    const projeto = mudar(this.arquivos, prontosAte(this.capitulo, passo, this.arquivos));
    this.substituir(projeto, `Antes dos arquivos prontos do passo ${passo}`);
  }

  trazerProntosEsquecidos(): void {
    this.trazerProntos(passoEsquecido(this.capitulo, this.arquivos));
  }

  substituir(projeto: Projeto, motivo: string): void {
    if (diferenca(this.arquivos, projeto).size > 0) this.trocar(projeto, motivo);
  }

  solucao(bateria: tipos.Bateria): Projeto {
    const { capitulo, arquivos } = this;
    const nosso = bateria === 'capitulo' ? capitulo.fim : capitulo.solucao.depois;
    return comToques(nosso, capitulo, { capitulo, arquivos, terminou: false });
  }

  recomecar(comeco = this.folha.comeco): void {
    const { projeto, notas } = comecar(this.capitulo, this.origem, comeco);
    const partida = encolher(this.capitulo, projeto);
    const placares = this.placaresCom(0);
    this.trocar(projeto, 'Antes de recomeçar o capítulo', { comeco, notas, partida, placares });
  }

  trazerMudancas(): void {
    const nova = comecar(this.capitulo, this.origem, this.folha.comeco).projeto;
    const antiga = expandir(this.capitulo, this.folha.partida);
    const { projeto, conflitos } = juntar(antiga, this.arquivos, nova);
    const notas = ['As mudanças que você fez no capítulo anterior vieram para este.'];
    if (conflitos.length > 0) {
      notas[0] = `Veio do capítulo anterior o que deu para juntar. Em ${citarArquivos(conflitos)}, você mexeu no mesmo trecho nos dois capítulos, e ficou valendo o deste.`;
    }
    const partida = encolher(this.capitulo, nova);
    this.trocar(projeto, 'Antes de trazer as mudanças do capítulo anterior', { notas, partida });
  }

  restaurar(indice = 0): void {
    const copia = this.folha.copias[indice];
    if (!copia) return;
    const outras = this.folha.copias.filter((outra) => outra !== copia);
    const copias = copiasCom(this.folha, 'Antes de voltar a uma cópia', outras);
    const { arquivos, partida, passaram } = copia;
    const placares = this.placaresCom(passaram);
    this.anotar({ arquivos, partida, copias, placares, notas: [] }, 'arquivos');
  }

  zip(arquivos = this.arquivos): tipos.ParaBaixar {
    const projeto = montarProjeto(this.tutorial, this.capitulo, arquivos);
    const conteudo = compactar(projeto);
    return { nome: `${PASTA_DO_PROJETO}.zip`, tipo: 'application/zip', conteudo };
  }

  private get origem(): Origem | undefined {
    return acharOrigem(this.mesa.caderno, this.capitulo, this.tutorial.capitulos);
  }

  /** Quem só lê um capítulo não o começa: até a primeira mudança, ele acompanha o anterior. */
  private get folha(): Folha {
    const de = this.mesa.caderno;
    const guardada = de.capitulos[this.capitulo.numero];
    if (guardada) return guardada;
    if (this.rascunho?.de !== de) {
      const { projeto, notas } = comecar(this.capitulo, this.origem);
      const arquivos = encolher(this.capitulo, projeto);
      const folha = { data: agora(), arquivos, partida: arquivos, notas, placares: {}, copias: [] };
      this.rascunho = { de, folha };
    }
    return this.rascunho.folha;
  }

  /** O placar acompanha o código, pois é ele que diz se o capítulo seguinte pode continuar daqui. */
  private placaresCom(passaram: number): Folha['placares'] {
    const { placares } = this.folha;
    const { capitulo } = placares;
    if (!capitulo) return placares;
    return { ...placares, capitulo: { ...capitulo, passaram: Math.min(passaram, capitulo.total) } };
  }

  private trocar(projeto: Projeto, motivo: string, resto: Partial<Folha> = {}): void {
    const mudou = diferenca(this.arquivos, projeto).size > 0;
    const copias = mudou ? copiasCom(this.folha, motivo) : this.folha.copias;
    this.anotar({ ...resto, arquivos: encolher(this.capitulo, projeto), copias }, 'arquivos');
  }

  private anotar(mudanca: Partial<Folha>, evento?: keyof tipos.EventosDoProgresso): void {
    const { caderno } = this.mesa;
    const data = agora();
    const folha = { ...this.folha, ...mudanca, data };
    const capitulos = { ...caderno.capitulos, [this.capitulo.numero]: folha };
    this.mesa.anotar({ ...caderno, data, capitulos }, evento);
  }
}
