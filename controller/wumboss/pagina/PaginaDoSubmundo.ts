import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Acao } from '../../../model/wumboss/Acao';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Ajustes, Pedido } from '../../fliperama/Ajustes';
import type { AcaoDoTeclado, JogoDaPagina, MesaDaPagina } from '../../pagina/JogoDaPagina';
import { discreta } from '../../pagina/Menus';
import { novaSemente } from '../../pagina/novaSemente';
import { ORDEM } from '../../pagina/ordem';
import { Pagina } from '../../pagina/Pagina';
import type { Ambiente } from '../../pagina/telas';
import { ajustesDe, opcoesDe } from '../ajustes';
import type { Atalho } from '../entrada/Atalho';
import { atalhosDoSubmundo } from '../entrada/atalhosDoSubmundo';
import { comAssistente } from './perguntas/Assistente';
import { repartirTeclas, type Partilha } from './repartirTeclas';
import { escreverSemente } from '../../semente';

/** O que a página usa de uma mesa do Wumboss. */
export type MesaDoSubmundo = MesaDaPagina<Submundo>;

/** A página de O Submundo de Wumboss, com os menus que existem mesmo sem nenhuma extensão. */
export class PaginaDoSubmundo<M extends MesaDoSubmundo = MesaDoSubmundo> extends Pagina<M> {
  /** Quem pode ter uma partida já começada na caverna visitada. Cada um diz se a abriu. */
  readonly anfitrioes: ((opcoes: OpcoesDaPartida) => boolean)[] = [];
  /** Quem completa o que um endereço pede, como ao trocar o nome de uma aventura por ela mesma. */
  readonly intermediarios: ((ajustes: Ajustes) => Ajustes)[] = [];
  readonly avisosDoMapa = ['Este arquivo não abre', 'O arquivo abriu, mas confira'] as const;
  protected readonly esperaDoFim = 900;
  protected readonly rotuloDeComecar = 'Levantar e andar';
  private contouAHistoria = false;
  private jaSeQueixou = false;
  private mapaApresentado: unknown;

  /**
   * @param jogo - O jogo.
   * @param ambiente - Onde ele aparece.
   * @param acoes - As ações do jogo, que podem pedir uma tecla.
   */
  constructor(
    jogo: JogoDaPagina<M>,
    ambiente: Ambiente,
    readonly acoes: readonly Acao[] = [],
  ) {
    super(jogo, ambiente);
    this.atalhos.push({ nome: 'Menu', comando: 'pausar', teclas: ['Escape', 'KeyP'] });
    this.observar('comecou', (mesa) => this.apresentar(mesa));
    this.observar('comecou', () => this.reclamarDasTeclas());
    this.oferecerOBasico();
  }

  get teclas(): AcaoDoTeclado[] {
    const dasRegras = this.atalhosDasRegras.map(({ nome = '', teclas }) => ({ nome, teclas }));
    return [...dasRegras, ...this.daPagina];
  }

  /** As teclas das regras do jogo, com as que as ações pedem. */
  get atalhosDasRegras(): Atalho[] {
    return atalhosDoSubmundo(this.partilha.atendidas).map(comAssistente);
  }

  /** Baixa o que falta para abrir uma partida com estas opções. */
  async trazer(opcoes: OpcoesDaPartida): Promise<void> {
    await this.jogo.trazer?.(ajustesDe(opcoes).escolhas);
  }

  /** Abre uma partida nova. Se as opções não servem, lança o erro e deixa na tela a que já estava. */
  jogar(opcoes: OpcoesDaPartida): void {
    this.iniciar(ajustesDe(opcoes));
  }

  /** Continua a partida desta caverna, se alguém guardou uma, ou começa outra. */
  visitar(opcoes: OpcoesDaPartida): void {
    if (!this.anfitrioes.some((receber) => receber(opcoes))) this.jogar(opcoes);
  }

  /** Escreve no diário da partida, se há uma. */
  anotar(texto: string): void {
    this.emJogo?.partida.publicar('avisou', { texto });
  }

  atender(ajustes: Ajustes): void {
    this.visitar(opcoesDe(this.intermediarios.reduce((um, completar) => completar(um), ajustes)));
  }

  jogarMapa(mapa: unknown): void {
    this.jogar(opcoesDe({ semente: novaSemente(), escolhas: {}, mapa }));
  }

  /** Recomeça a sala ou a aventura com outro herói. */
  trocarHeroi(heroi: string): void {
    if (this.emJogo) this.trocarPor(ajustesDe({ ...opcoesDe(this.emJogo.ajustes), heroi }));
  }

  protected pedidoDoTitulo(): Pedido {
    return { semente: novaSemente() };
  }

  /** A história do Wumboss é contada uma vez só. A de uma sala ou aventura, a cada vez que é aberta. */
  private apresentar({ partida: { jogo }, ajustes: { mapa } }: M): void {
    const inedita = mapa ? mapa !== this.mapaApresentado : !this.contouAHistoria;
    if (inedita && jogo.situacao === 'jogando' && jogo.turno === 0) {
      this.explicar(mapa || jogo.caverna.salas.length === 1 ? 'Começar' : undefined);
    }
    if (mapa) this.mapaApresentado = mapa;
    else this.contouAHistoria = true;
  }

  private get daPagina(): AcaoDoTeclado[] {
    return [...this.atalhos, { nome: 'digitar um comando', teclas: ['KeyC'] }];
  }

  private get partilha(): Partilha {
    return repartirTeclas(this.acoes, [...atalhosDoSubmundo([]), ...this.daPagina]);
  }

  /** O cartão só aparece uma vez. O diário repete a queixa a cada partida. */
  private reclamarDasTeclas(): void {
    const queixa = this.partilha.queixas.join('\n');
    if (!queixa) return;
    this.anotar(queixa);
    if (!this.jaSeQueixou) this.cartoes.avisar('Ação sem tecla', queixa);
    this.jaSeQueixou = true;
  }

  private oferecerOBasico(): void {
    const { menus, cartoes } = this;
    const outraCaverna =
      (rotulo: string) =>
      ({ ajustes: { escolhas, mapa }, partida }: M) =>
        !partida.jogo.caverna.enredo && {
          rotulo,
          // O herói que se escolheu para uma sala avulsa pode não valer na caverna clássica.
          fazer: () => this.iniciar({ semente: novaSemente(), escolhas: mapa ? {} : escolhas }),
        };
    const titulo = { rotulo: 'Tela de título', fazer: () => this.sair() };
    const recomecar = { rotulo: 'Recomeçar', fazer: () => this.recomecar() };
    const confirmar = (): void =>
      cartoes.avisar(
        'Recomeçar?',
        'A caverna será a mesma, e você volta ao primeiro turno.',
        recomecar,
      );
    const mesmaCaverna =
      (situacao: string) =>
      ({ partida: { jogo } }: M) =>
        jogo.situacao === situacao && {
          ...recomecar,
          rotulo: jogo.caverna.enredo ? 'Jogar de novo' : 'Mesma caverna',
        };

    menus.oferecer(['titulo'], ORDEM.jogar, outraCaverna('Nova partida'));
    menus.oferecer(['titulo', 'pausa'], ORDEM.comoJogar, () =>
      discreta('Como jogar', () => this.explicar('Voltar')),
    );
    menus.oferecer(['titulo', 'pausa'], ORDEM.site, () => this.aba.voltarAoSite);

    menus.oferecer(
      ['pausa', 'fim'],
      ORDEM.semente,
      ({ ajustes }) => !ajustes.mapa && `Semente: ${escreverSemente(ajustes.semente)}`,
    );
    menus.oferecer(['pausa'], ORDEM.continuar, () => ({ ...cartoes.voltar, rotulo: 'Continuar' }));
    menus.oferecer(['pausa'], ORDEM.jogar, () => ({ ...recomecar, fazer: confirmar }));
    menus.oferecer(['pausa'], ORDEM.deixarAPartida, () => titulo);

    // Quem perdeu costuma querer a revanche; quem venceu, uma caverna nova.
    menus.oferecer(['fim'], ORDEM.revanche, mesmaCaverna('derrota'));
    menus.oferecer(['fim'], ORDEM.jogar, outraCaverna('Nova caverna'));
    menus.oferecer(['fim'], ORDEM.outraPartida, mesmaCaverna('vitoria'));
    menus.oferecer(['fim'], ORDEM.telaDeTitulo, ({ partida }) => ({
      ...titulo,
      discreta: !partida.jogo.caverna.enredo,
    }));
  }
}
