import { pareceJogoSalvo } from '../arquivos/lerBytes';
import type { Ajustes, Pedido } from '../fliperama/Ajustes';
import type { Sessao } from '../Sessao';
import type { Verbo } from '../Verbo';
import { abrirMapa } from './abrirMapa';
import type { Porteira } from './encaminharArquivo';
import { escreverEndereco } from './endereco';
import type {
  AcaoDoTeclado,
  EventoDaPagina,
  JogoDaPagina,
  MesaDaPagina,
  Tela,
} from './JogoDaPagina';
import { Menus, type Lugar } from './Menus';
import type { Aba, Acao, Ambiente, Cartao, Cartoes } from './telas';

/**
 * A página de um jogo: passa do título à partida, à pausa e ao fim, com uma mesa de cada vez.
 * As subclasses só dizem que partidas e que menus o jogo tem.
 */
export abstract class Pagina<M extends MesaDaPagina = MesaDaPagina> implements Sessao {
  /** O que os cartões oferecem. */
  readonly menus = new Menus<M>();
  /** Os comandos que só existem na página. Valem em toda partida que começar depois. */
  readonly verbos: Verbo[] = [
    {
      nome: 'pausar',
      sinonimos: ['menu'],
      descricao: 'abre o menu',
      executar: () => this.pausar(),
    },
  ];
  /** As teclas que a página dá a alguns comandos. */
  readonly atalhos: (AcaoDoTeclado & { readonly comando: string })[] = [];
  /** Quem abre o arquivo de um jogo salvo, se este jogo tem disso. */
  abrirJogoSalvo: ((arquivo: File) => void) | undefined;
  /** As páginas de todos os jogos, para achar o dono de um arquivo que veio parar aqui. */
  todasAsPaginas = (): Promise<readonly Porteira[]> => Promise.resolve([this]);
  /** A aba do navegador. */
  readonly aba: Aba;
  /** Os cartões que aparecem por cima do jogo. */
  readonly cartoes: Cartoes;
  /** O que está na tela, se a tela é deste jogo. */
  atual: { readonly mesa: M; readonly tela: Tela } | undefined;
  /** Os títulos dos avisos sobre um mapa que não abre, e sobre um que abriu com ressalvas. */
  abstract readonly avisosDoMapa: readonly [erro: string, ressalva: string];
  /** Quanto o cartão do fim espera, em milissegundos, para não cobrir o último lance. */
  protected abstract readonly esperaDoFim: number;
  /** O botão que fecha as regras, quando elas aparecem antes da partida. */
  protected abstract readonly rotuloDeComecar: string;
  private readonly inscricoes = new Set<{ evento: EventoDaPagina; observador(mesa: M): void }>();
  private espera: ReturnType<typeof setTimeout> | undefined;

  /**
   * @param jogo - O jogo.
   * @param ambiente - Onde ele aparece.
   */
  constructor(
    readonly jogo: JogoDaPagina<M>,
    ambiente: Ambiente,
  ) {
    this.aba = ambiente.aba;
    this.cartoes = ambiente.cartoes;
  }

  /** A mesa em que se está jogando, se há uma. */
  get emJogo(): M | undefined {
    return this.atual?.tela === 'partida' ? this.atual.mesa : undefined;
  }

  /** O trecho de endereço que leva ao que está na tela. */
  get endereco(): string {
    const partida = this.atual?.tela === 'titulo' ? undefined : this.atual?.mesa.ajustes;
    return escreverEndereco(this.jogo.id, partida);
  }

  /** Tudo o que se faz pelo teclado neste jogo. */
  abstract get teclas(): AcaoDoTeclado[];

  /** Abre a partida que um endereço pede. */
  abstract atender(ajustes: Ajustes): void;

  /** Abre uma partida nova, no mapa que alguém trouxe. */
  abstract jogarMapa(mapa: unknown): void;

  /** Chama o observador sempre que isto acontecer. Devolve a função que o dispensa. */
  observar(evento: EventoDaPagina, observador: (mesa: M) => void): () => void {
    const inscricao = { evento, observador };
    this.inscricoes.add(inscricao);
    return () => this.inscricoes.delete(inscricao);
  }

  /** Abre uma partida. Se o pedido não serve, lança o erro e deixa na tela a que já estava. */
  iniciar(pedido: Pedido): void {
    this.comecar(this.jogo.montar(pedido, 'partida'));
  }

  /** Passa a jogar em uma mesa já montada, como a de um jogo salvo. */
  comecar(mesa: M): void {
    const { partida } = mesa;
    this.mostrar(mesa, 'partida');
    partida.observar('terminou', () => {
      this.espera = setTimeout(() => this.anunciarOFim(), this.esperaDoFim);
    });
    this.cartoes.fecharTodos();
    this.anunciarOFim();
    this.avisar('comecou', mesa);
  }

  /** Volta ao começo da mesma partida. */
  recomecar(): void {
    if (this.atual) this.trocarPor(this.atual.mesa.ajustes);
  }

  /** Vai para a tela de título. */
  sair(): void {
    const mesa = this.enfeitar();
    this.cartoes.fecharTodos();
    this.abrirMenu('titulo', mesa);
  }

  /** Põe outra partida ao fundo do título, sem mexer nos cartões. */
  enfeitar(pedido = this.pedidoDoTitulo()): M {
    const mesa = this.jogo.montar(pedido, 'titulo');
    this.mostrar(mesa, 'titulo');
    this.avisar('titulo', mesa);
    return mesa;
  }

  /** Abre o cartão da pausa ou, se a partida acabou, o do fim. */
  pausar(): void {
    const mesa = this.emJogo;
    if (!mesa || this.cartoes.aberto) return;
    clearTimeout(this.espera);
    this.abrirMenu(mesa.partida.jogo.situacao === 'jogando' ? 'pausa' : 'fim', mesa);
  }

  /** Abre as regras, com este botão para fechá-las. */
  explicar(rotulo = this.rotuloDeComecar): void {
    if (this.atual) this.abrirMenu('regras', this.atual.mesa, { ...this.cartoes.voltar, rotulo });
  }

  /** Fecha os cartões, e manda um comando à partida. */
  enviar(texto: string): void {
    this.cartoes.fecharTodos();
    this.emJogo?.enviar(texto);
  }

  /** Abre um arquivo que foi escolhido, ou solto na página. */
  receber(arquivo: File): void {
    if (this.abrirJogoSalvo && pareceJogoSalvo(arquivo)) this.abrirJogoSalvo(arquivo);
    else this.abrirMapa(arquivo);
  }

  /** Joga o mapa de um arquivo. */
  abrirMapa(arquivo: File): void {
    abrirMapa(arquivo, this);
  }

  /** Desmonta a mesa que estava na tela, e liga esta no lugar. */
  mostrar(mesa: M, tela: Tela): void {
    this.desligar();
    this.atual = { mesa, tela };
    this.vestir(tela);
    this.avisar('chegou', mesa);
    mesa.comecar();
  }

  /** Desmonta a mesa, e deixa a tela livre. */
  desligar(): void {
    if (!this.atual) return;
    const { mesa } = this.atual;
    clearTimeout(this.espera);
    this.atual = undefined;
    this.avisar('encerrou', mesa);
    mesa.encerrar();
  }

  /** A partida que aparece ao fundo do título. */
  protected abstract pedidoDoTitulo(): Pedido;

  /** Desiste da partida que está na tela, e abre esta no lugar. */
  protected trocarPor(pedido: Pedido): void {
    const nova = this.jogo.montar(pedido, 'partida');
    if (this.emJogo) this.avisar('desistiu', this.emJogo);
    this.comecar(nova);
  }

  /** Dá à aba a aparência desta tela. */
  protected vestir(tela: Tela): void {
    this.aba.mostrar(tela);
  }

  /** Um `desfazer` pode ter chegado antes do cartão, e então não há fim a anunciar. */
  protected anunciarOFim(): void {
    if (this.emJogo?.partida.jogo.situacao !== 'jogando') this.pausar();
  }

  private abrirMenu(lugar: Lugar, inicial: M, ...primeiras: Acao[]): void {
    const montar = (): Cartao => {
      // A mesa ao fundo do título muda com o cartão aberto.
      const mesa = this.atual?.mesa ?? inicial;
      const { acoes, notas } = this.menus.montar(lugar, mesa);
      return this.jogo.cartoes[lugar]({ acoes: [...primeiras, ...acoes], notas }, mesa);
    };
    this.cartoes.abrir(montar, lugar === 'fim');
  }

  private avisar(evento: EventoDaPagina, mesa: M): void {
    for (const uma of this.inscricoes) if (uma.evento === evento) uma.observador(mesa);
  }
}
