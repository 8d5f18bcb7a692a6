import type { Escrivaninha } from '../../progresso/caderno/Escrivaninha';
import { mudar, mesmoProjeto, type Projeto } from '../../bancada/projeto/Projeto';
import { compactar, montarProjeto, PASTA_DO_PROJETO } from '../../capitulos/montarProjeto';
import type { Tutorial } from '../../capitulos/pacoteDeCapitulos';
import { atualizacoes } from '../comeco/atualizar';
import {
  soOlhou,
  type Codigo,
  type Folha,
  type Bateria,
  type Comeco,
  type Copia,
  type Placar,
} from '../../progresso/caderno/Caderno';
import { conferirCaminhoNovo } from '../../bancada/projeto/caminhos';
import { comecar, comecosPossiveis, comOsToquesDela, ehVizinho } from '../comeco/comecar';
import { expandir } from '../../progresso/caderno/diferencas';
import { edicaoDe, mudancasDoCapitulo } from '../../progresso/caderno/edicoes';
import { FolhaAberta } from './FolhaAberta';
import { carimboDeHoje, codigoCom, trocarCodigo } from './folhas';
import { herancaDe } from '../comeco/heranca';
import { novidadesDe } from './novidades';
import { passou, pontuar } from '../../progresso/caderno/placares';
import { passoEsquecido, receberProntos } from '../../../tutorial/projeto/apoio/passagem.js';
import { Plano } from '../../../tutorial/projeto/apoio/Plano.js';
import type { Partida, Partidas } from '../comeco/Partida';
import type { ParaBaixar } from '../../progresso/formato/arquivoDeProgresso';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';
import { comToquesAParte } from '../comeco/toques';
import * as trocas from './trocas';

/** O trabalho em um capítulo. Todo o estado mora no caderno: cada mudança vale na hora. */
export class Trabalho {
  private readonly aberta: FolhaAberta;
  private expandido?: { de: Codigo['arquivos']; projeto: Projeto };
  private comparado?: { de: CapituloSemTexto; mudancas: string[] };

  /** @param capitulo - O de hoje, que é o da lição. */
  constructor(
    readonly capitulo: CapituloSemTexto,
    private readonly tutorial: Tutorial,
    private readonly mesa: Escrivaninha,
  ) {
    this.aberta = new FolhaAberta(capitulo, tutorial, mesa);
  }

  /** O projeto inteiro, sem as verificações. */
  get arquivos(): Projeto {
    const de = this.folha.codigo.arquivos;
    if (this.expandido?.de !== de) {
      this.expandido = { de, projeto: expandir(edicaoDe(this.folha), de) };
    }
    return this.expandido.projeto;
  }

  /** O capítulo a que o projeto pertence: dele vêm as verificações, a solução e os prontos. */
  get edicao(): CapituloSemTexto {
    if (this.mudancasDoTutorial.length === 0) return this.capitulo;
    return { ...edicaoDe(this.folha), numero: this.capitulo.numero };
  }

  /** Os arquivos que o tutorial mudou neste capítulo depois que a pessoa o começou. */
  get mudancasDoTutorial(): readonly string[] {
    const de = edicaoDe(this.folha);
    if (this.comparado?.de !== de) {
      this.comparado = { de, mudancas: mudancasDoCapitulo(de, this.capitulo) };
    }
    return this.comparado.mudancas;
  }

  /** Ela já soube dessas mudanças, e preferiu ficar como está. */
  get dispensouAtualizacao(): boolean {
    return this.folha.dispensada === carimboDeHoje(this.capitulo);
  }

  /** Há aqui algo dela. Até lá, o projeto acompanha o capítulo anterior. */
  get comecou(): boolean {
    return !soOlhou(this.folha);
  }

  /** Este código já passou nas verificações, mesmo que tenha mudado depois. */
  get aprovado(): boolean {
    return this.folha.codigo.aprovados !== undefined;
  }

  /** De onde vieram os arquivos, e o que não pôde vir junto. Uma frase por item. */
  get notas(): readonly string[] {
    return this.folha.notas;
  }

  /** Os jeitos de começar que existem para esta pessoa, neste capítulo. */
  get comecos(): Comeco[] {
    return comecosPossiveis(this.capitulo, this.aberta.origem);
  }

  /** O capítulo anterior, se o código que está nele ainda não passou nas verificações. */
  get anteriorSemConferir(): Trabalho | undefined {
    const { origem } = this.aberta;
    if (!origem || !ehVizinho(this.capitulo, origem)) return undefined;
    if (origem.aprovados && mesmoProjeto(origem.aprovados, origem.arquivos)) return undefined;
    const anterior = this.tutorial.capitulos.find((um) => um.numero === origem.capitulo.numero);
    return anterior && new Trabalho(anterior, this.tutorial, this.mesa);
  }

  /** Ela mexeu em um capítulo anterior depois de começar este. */
  get anteriorMudou(): boolean {
    return (this.aberta.origem?.carimbo ?? '') !== this.folha.codigo.origem;
  }

  /** Os arquivos em que há algo dela para trazer de lá. */
  get novidadesDoAnterior(): string[] {
    return [...novidadesDe(this.aberta).keys()];
  }

  /** Da mais nova para a mais velha. */
  get copias(): readonly Copia[] {
    return this.folha.copias.map(({ motivo, data, codigo }) => ({
      motivo,
      data,
      escrita: codigo.escrito,
    }));
  }

  /** O último resultado da bateria, se ela já rodou. */
  placar(bateria: Bateria): Placar | undefined {
    return this.folha.placares[bateria];
  }

  /**
   * Muda ou cria um arquivo; com `undefined`, apaga. Pode ser chamado a cada tecla.
   * @throws Error, com a mensagem para a pessoa, se o caminho não serve.
   */
  escrever(caminho: string, texto: string | undefined): void {
    if (this.arquivos.get(caminho) === texto) return;
    if (!this.arquivos.has(caminho)) conferirCaminhoNovo(caminho, this.arquivos);
    const projeto = mudar(this.arquivos, new Map([[caminho, texto]]));
    if (texto === undefined) this.substituir(projeto, `Antes de apagar ${caminho}`);
    else this.aberta.anotar({ codigo: codigoCom(this.folha, projeto, { escrito: true }) });
  }

  /** Anota o resultado de uma bateria. */
  registrar(bateria: Bateria, passaram: number, total: number): void {
    const { codigo, placares } = this.folha;
    const placar = pontuar(this.folha, bateria, passaram, total);
    const aprovados = bateria === 'capitulo' && passou(placar) ? codigo.arquivos : codigo.aprovados;
    this.aberta.anotar(
      { codigo: { ...codigo, aprovados }, placares: { ...placares, [bateria]: placar } },
      'estado',
    );
  }

  /** Traz os arquivos prontos até o passo, contado a partir de 1, como `npm run prontos`. */
  trazerProntos(passo: number): void {
    const plano = new Plano((caminho) => this.arquivos.get(caminho));
    receberProntos(plano, this.edicao, passo);
    const projeto = mudar(this.arquivos, plano.mudancas);
    if (mesmoProjeto(this.arquivos, projeto)) return;
    const motivo = `Antes dos arquivos prontos do passo ${passo}`;
    this.trocar(trocarCodigo(this.folha, codigoCom(this.folha, projeto), motivo));
  }

  /** Traz os arquivos prontos que o código já importa. Chame antes de rodar e de verificar. */
  trazerProntosEsquecidos(): void {
    this.trazerProntos(passoEsquecido(this.edicao, this.arquivos));
  }

  /** Troca o projeto por outro da pessoa, guardando antes uma cópia com este motivo. */
  substituir(projeto: Projeto, motivo: string): void {
    if (mesmoProjeto(this.arquivos, projeto)) return;
    this.trocar(
      trocarCodigo(this.folha, codigoCom(this.folha, projeto, { escrito: true }), motivo),
    );
  }

  /** O fim do capítulo, ou do desafio, com os toques da pessoa. */
  solucao(bateria: Bateria): Partida {
    const { edicao, folha } = this;
    const nosso = bateria === 'capitulo' ? edicao.fim : edicao.solucao.depois;
    const meu = { ...herancaDe(folha, edicao), terminou: false };
    return { ...comOsToquesDela(nosso, edicao, meu), notas: [] };
  }

  /** Põe a solução no editor, guardando uma cópia, e anota que ela foi usada. */
  usarSolucao(bateria: Bateria, { projeto } = this.solucao(bateria)): void {
    if (mesmoProjeto(this.arquivos, projeto)) return;
    this.trocar(trocas.usarSolucao(this.aberta, bateria, projeto));
  }

  /** Com o que o capítulo pode começar. Sem argumento, do mesmo jeito de antes. */
  partidas(comeco = this.folha.codigo.comeco): Partidas {
    const meu = this.comecou ? herancaDe(this.folha, this.capitulo) : undefined;
    return comecar(this.capitulo, this.aberta.origem, comeco, meu);
  }

  /** Escolhe uma das {@link partidas} para quem ainda não {@link comecou}. Não grava nada. */
  comecarCom(partida: Partida): void {
    this.aberta.rascunhar(partida);
  }

  /** Volta ao começo do capítulo de hoje, guardando uma cópia. */
  recomecar(comeco = this.folha.codigo.comeco, partida = this.partidas(comeco)[0]): void {
    this.trocar(trocas.recomecar(this.aberta, comeco, partida));
  }

  /** Junta a este capítulo as {@link novidadesDoAnterior}, guardando uma cópia. */
  trazerMudancas(): void {
    this.trocar(trocas.trazerMudancas(this.aberta));
  }

  /** Como o projeto ficaria com as {@link mudancasDoTutorial}. */
  atualizacoes(): Partidas {
    return atualizacoes(herancaDe(this.folha, this.capitulo), this.capitulo);
  }

  /** Passa para o capítulo de hoje com uma das {@link atualizacoes}, guardando uma cópia. */
  atualizar(partida: Partida): void {
    this.trocar(trocas.atualizar(this.aberta, partida));
  }

  /** Anota que a pessoa prefere ficar na edição em que começou. */
  dispensarAtualizacao(): void {
    this.aberta.anotar({ dispensada: carimboDeHoje(this.capitulo) }, 'estado');
  }

  /** Volta a uma das {@link copias}, por padrão a mais nova. O código de agora vira outra cópia. */
  restaurar(indice = 0): void {
    this.trocar(trocas.restaurar(this.aberta, indice));
  }

  /** O projeto npm, em um zip: o trabalho de agora, ou o início do capítulo de hoje. */
  zip(qual: 'meu' | 'inicial' = 'meu'): ParaBaixar {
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
