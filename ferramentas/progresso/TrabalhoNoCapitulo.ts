import { mudar, type Projeto } from '../capitulos/Capitulo';
import { compactar, montarProjeto, PASTA_DO_PROJETO } from '../capitulos/montarProjeto';
import type { Tutorial } from '../capitulos/pacoteDeCapitulos';
import { atualizacoes } from './atualizar';
import { soOlhou, type Caderno, type Codigo, type Folha } from './Caderno';
import { conferirCaminhoNovo } from './caminhos';
import { comecar, comecosPossiveis, comOsToquesDela, ehVizinho } from './comecar';
import { expandir } from './diferencas';
import { edicaoDe, mudancasDoCapitulo } from './edicoes';
import { FolhaAberta } from './FolhaAberta';
import { carimboDeHoje, codigoCom, mesmoProjeto, trocarCodigo } from './folhas';
import { herancaDe } from './heranca';
import { novidadesDe } from './novidades';
import { passou, pontuar } from './placares';
import { passoEsquecido, prontosAte } from './prontos';
import type * as tipos from './tipos';
import { comToquesAParte } from './toques';
import * as trocas from './trocas';

/** Quem guarda o caderno em que o trabalho escreve. */
export interface Escrivaninha {
  readonly caderno: Caderno;
  /** Troca o caderno, e avisa a página se mudou algo que ela ainda não mostra. */
  anotar(caderno: Caderno, evento?: keyof tipos.EventosDoProgresso): void;
}

/** O {@link tipos.Trabalho}. Todo o estado dele mora no caderno. */
export class TrabalhoNoCapitulo implements tipos.Trabalho {
  private readonly aberta: FolhaAberta;
  private expandido?: { de: Codigo['arquivos']; projeto: Projeto };
  private comparado?: { de: tipos.CapituloDaOficina; mudancas: string[] };

  constructor(
    readonly capitulo: tipos.CapituloDaOficina,
    private readonly tutorial: Tutorial,
    private readonly mesa: Escrivaninha,
  ) {
    this.aberta = new FolhaAberta(capitulo, tutorial, mesa);
  }

  get arquivos(): Projeto {
    const de = this.folha.codigo.arquivos;
    if (this.expandido?.de !== de) {
      this.expandido = { de, projeto: expandir(edicaoDe(this.folha), de) };
    }
    return this.expandido.projeto;
  }

  get edicao(): tipos.CapituloDaOficina {
    if (this.mudancasDoTutorial.length === 0) return this.capitulo;
    return { ...edicaoDe(this.folha), numero: this.capitulo.numero };
  }

  get mudancasDoTutorial(): readonly string[] {
    const de = edicaoDe(this.folha);
    if (this.comparado?.de !== de) {
      this.comparado = { de, mudancas: mudancasDoCapitulo(de, this.capitulo) };
    }
    return this.comparado.mudancas;
  }

  get dispensouAtualizacao(): boolean {
    return this.folha.dispensada === carimboDeHoje(this.capitulo);
  }

  get comecou(): boolean {
    return !soOlhou(this.folha);
  }

  get aprovado(): boolean {
    return this.folha.codigo.aprovados !== undefined;
  }

  get notas(): readonly string[] {
    return this.folha.notas;
  }

  get comecos(): tipos.Comeco[] {
    return comecosPossiveis(this.capitulo, this.aberta.origem);
  }

  get anteriorSemConferir(): tipos.Trabalho | undefined {
    const { origem } = this.aberta;
    if (!origem || !ehVizinho(this.capitulo, origem)) return undefined;
    if (origem.aprovados && mesmoProjeto(origem.aprovados, origem.arquivos)) return undefined;
    const anterior = this.tutorial.capitulos.find((um) => um.numero === origem.capitulo.numero);
    return anterior && new TrabalhoNoCapitulo(anterior, this.tutorial, this.mesa);
  }

  get anteriorMudou(): boolean {
    return (this.aberta.origem?.carimbo ?? '') !== this.folha.codigo.origem;
  }

  get novidadesDoAnterior(): string[] {
    return [...novidadesDe(this.aberta).keys()];
  }

  get copias(): readonly tipos.Copia[] {
    return this.folha.copias.map(({ motivo, data, codigo }) => ({
      motivo,
      data,
      escrita: codigo.escrito,
    }));
  }

  placar(bateria: tipos.Bateria): tipos.Placar | undefined {
    return this.folha.placares[bateria];
  }

  escrever(caminho: string, texto: string | undefined): void {
    if (this.arquivos.get(caminho) === texto) return;
    if (!this.arquivos.has(caminho)) conferirCaminhoNovo(caminho, this.arquivos);
    const projeto = mudar(this.arquivos, new Map([[caminho, texto]]));
    if (texto === undefined) this.substituir(projeto, `Antes de apagar ${caminho}`);
    else this.aberta.anotar({ codigo: codigoCom(this.folha, projeto, { escrito: true }) });
  }

  registrar(bateria: tipos.Bateria, passaram: number, total: number): void {
    const { codigo, placares } = this.folha;
    const placar = pontuar(this.folha, bateria, passaram, total);
    const aprovados = bateria === 'capitulo' && passou(placar) ? codigo.arquivos : codigo.aprovados;
    this.aberta.anotar(
      { codigo: { ...codigo, aprovados }, placares: { ...placares, [bateria]: placar } },
      'estado',
    );
  }

  trazerProntos(passo: number): void {
    const projeto = mudar(this.arquivos, prontosAte(this.edicao, passo, this.arquivos));
    if (mesmoProjeto(this.arquivos, projeto)) return;
    const motivo = `Antes dos arquivos prontos do passo ${passo}`;
    this.trocar(trocarCodigo(this.folha, codigoCom(this.folha, projeto), motivo));
  }

  trazerProntosEsquecidos(): void {
    this.trazerProntos(passoEsquecido(this.edicao, this.arquivos));
  }

  substituir(projeto: Projeto, motivo: string): void {
    if (mesmoProjeto(this.arquivos, projeto)) return;
    this.trocar(
      trocarCodigo(this.folha, codigoCom(this.folha, projeto, { escrito: true }), motivo),
    );
  }

  solucao(bateria: tipos.Bateria): tipos.Partida {
    const { edicao, folha } = this;
    const nosso = bateria === 'capitulo' ? edicao.fim : edicao.solucao.depois;
    const meu = { ...herancaDe(folha, edicao), terminou: false };
    return { ...comOsToquesDela(nosso, edicao, meu), notas: [] };
  }

  usarSolucao(bateria: tipos.Bateria, { projeto } = this.solucao(bateria)): void {
    if (mesmoProjeto(this.arquivos, projeto)) return;
    this.trocar(trocas.usarSolucao(this.aberta, bateria, projeto));
  }

  partidas(comeco = this.folha.codigo.comeco): tipos.Partidas {
    const meu = this.comecou ? herancaDe(this.folha, this.capitulo) : undefined;
    return comecar(this.capitulo, this.aberta.origem, comeco, meu);
  }

  comecarCom(partida: tipos.Partida): void {
    this.aberta.rascunhar(partida);
  }

  recomecar(comeco = this.folha.codigo.comeco, partida = this.partidas(comeco)[0]): void {
    this.trocar(trocas.recomecar(this.aberta, comeco, partida));
  }

  trazerMudancas(): void {
    this.trocar(trocas.trazerMudancas(this.aberta));
  }

  atualizacoes(): tipos.Partidas {
    return atualizacoes(herancaDe(this.folha, this.capitulo), this.capitulo);
  }

  atualizar(partida: tipos.Partida): void {
    this.trocar(trocas.atualizar(this.aberta, partida));
  }

  dispensarAtualizacao(): void {
    this.aberta.anotar({ dispensada: carimboDeHoje(this.capitulo) }, 'estado');
  }

  restaurar(indice = 0): void {
    this.trocar(trocas.restaurar(this.aberta, indice));
  }

  zip(qual: 'meu' | 'inicial' = 'meu'): tipos.ParaBaixar {
    const { capitulo, tutorial } = this;
    const edicao = qual === 'meu' ? this.edicao : capitulo;
    const capitulos = tutorial.capitulos.map((um) => (um === capitulo ? edicao : um));
    const arquivos = qual === 'meu' ? comToquesAParte(edicao, this.arquivos) : capitulo.inicio;
    const conteudo = compactar(montarProjeto({ ...tutorial, capitulos }, edicao, arquivos));
    return { nome: `${PASTA_DO_PROJETO}.zip`, tipo: 'application/zip', conteudo };
  }

  private get folha(): Folha {
    return this.aberta.folha;
  }

  private trocar(nova: Folha): void {
    if (nova !== this.folha) this.aberta.anotar(nova, 'arquivos');
  }
}
