import type { Janela } from '../../entrada/Janela';
import type { Manetes } from '../../entrada/manetes/Manetes';
import { discreta } from '../../pagina/Menus';
import { TECLAS_DA_MANETE } from '../../pagina/operarCartao';
import { ORDEM } from '../../pagina/ordem';
import type { Pagina } from '../../pagina/Pagina';
import { tentar } from '../../pagina/tentar';
import type { JogosSalvos } from './JogosSalvos';
import type { MesaDoSubmundo } from './PaginaDoSubmundo';

/** O tempo entre duas jogadas na velocidade 1, em milissegundos. */
const RITMO = 360;
/** Um pulo custa mais que um quadro: este respiro, em milissegundos, deixa o cursor seguir o dedo. */
const ENTRE_PULOS = 80;
const VELOCIDADE_MAXIMA = 8;
const TECLAS: Readonly<Record<string, string>> = {
  Space: 'alternar',
  ArrowRight: 'avancar',
  ArrowLeft: 'recuar',
  KeyR: 'rebobinar',
  KeyV: 'acelerar',
  Escape: 'sair',
};

/** Uma partida pronta para ser revista. */
export interface Fita<M> {
  /** O que foi jogado. */
  readonly comandos: readonly string[];
  /** Uma mesa nova, no turno 0, só para assistir. */
  montar(): M;
}

/** O que um projetor usa da página. */
export interface Cabine<M extends MesaDoSubmundo> {
  /** De onde vêm as teclas. Como as dos menus, as da reprise não entram nas trocas. */
  readonly janela: Janela;
  /** De onde vêm os botões do controle. */
  readonly manetes: Manetes;
  /** A fita de uma partida. Lança `ErroDoJogo` se não dá para revê-la. */
  gravar(mesa: M): Fita<M>;
  /** Põe na tela os controles de uma reprise. */
  abrirPainel(projetor: Projetor<M>): { desenhar(): void; remover(): void };
}

/** Põe nos menus o botão de rever a partida. Depois da reprise, ela volta como estava. */
export function oferecerReprise<M extends MesaDoSubmundo>(
  salvos: JogosSalvos<M>,
  cabine: Cabine<M>,
): void {
  const { pagina } = salvos;
  pagina.menus.oferecer(['pausa', 'fim'], ORDEM.rever, (mesa) => {
    const rever = (): void =>
      new Projetor(pagina, cabine, cabine.gravar(mesa), salvos.marcarAVolta(mesa)).cumprir(
        'rebobinar',
      );
    const fazer = (): void => tentar(pagina.cartoes, 'Sem reprise', rever);
    return mesa.partida.historico.length > 0 && discreta('Rever', fazer);
  });
}

/** Passa uma partida de novo, jogada por jogada, na mesma cena e nos mesmos painéis do jogo. */
export class Projetor<M extends MesaDoSubmundo> {
  /** Quantas jogadas já passaram. */
  posicao = 0;
  /** Se está andando sozinho. */
  tocando = true;
  /** Quantas vezes mais rápido que o normal. */
  velocidade = 1;
  private mesa: M | undefined;
  /** Só existe enquanto o cursor está em uma jogada que a cena ainda não mostra. */
  private pulo: ReturnType<typeof setTimeout> | undefined;
  private relogio: ReturnType<typeof setTimeout> | undefined;
  private readonly painel: ReturnType<Cabine<M>['abrirPainel']>;

  /**
   * @param pagina - Onde projetar.
   * @param cabine - O painel e as entradas.
   * @param fita - O que projetar.
   * @param sair - Leva de volta ao que havia antes.
   */
  constructor(
    private readonly pagina: Pagina<M>,
    cabine: Cabine<M>,
    private readonly fita: Fita<M>,
    private readonly sair: () => void,
  ) {
    this.painel = cabine.abrirPainel(this);
    pagina.cartoes.fecharTodos();
    const dispensas = [
      cabine.janela.ouvirTeclas((evento) => {
        if (TECLAS[evento.code]) evento.preventDefault();
        this.teclar(evento.code, evento.repeat);
      }),
      cabine.manetes.ouvir(({ botao, fase }) => {
        if (fase !== 'subiu') this.teclar(TECLAS_DA_MANETE[botao] ?? '', fase === 'repetiu');
      }),
      pagina.observar('encerrou', (mesa) => {
        if (mesa !== this.mesa) return;
        clearTimeout(this.relogio);
        clearTimeout(this.pulo);
        this.painel.remover();
        for (const dispensar of dispensas) dispensar();
      }),
    ];
  }

  /** Quantas jogadas há. */
  get total(): number {
    return this.fita.comandos.length;
  }

  /** Cumpre o comando de um dos botões do painel. */
  cumprir(comando: string): void {
    if (comando === 'sair') return this.sair();
    this.alcancarOCursor();
    if (comando === 'avancar') this.avancar();
    if (comando === 'recuar') this.pular(Math.max(0, this.posicao - 1));
    if (comando === 'rebobinar' || (comando === 'alternar' && this.posicao === this.total))
      this.pular(0);
    if (comando === 'acelerar')
      this.velocidade = this.velocidade < VELOCIDADE_MAXIMA ? this.velocidade * 2 : 1;

    const passoAPasso = comando === 'avancar' || comando === 'recuar';
    this.seguir(comando === 'alternar' ? !this.tocando : this.tocando && !passoAPasso);
  }

  /** Vai a uma jogada, e para nela. O painel muda na hora; a cena pula só para o último pedido. */
  arrastar(posicao: number): void {
    this.posicao = posicao;
    this.seguir(false);
    this.pulo ??= setTimeout(() => this.alcancarOCursor(), ENTRE_PULOS);
  }

  private alcancarOCursor(): void {
    if (this.pulo === undefined) return;
    clearTimeout(this.pulo);
    this.pulo = undefined;
    this.pular(this.posicao);
  }

  private teclar(codigo: string, repetida: boolean): void {
    const comando = TECLAS[codigo];
    if (comando && (!repetida || comando === 'avancar')) this.cumprir(comando);
  }

  private avancar(): void {
    const comando = this.fita.comandos[this.posicao];
    if (comando === undefined) return;
    this.posicao++;
    this.mesa?.enviar(comando);
  }

  /** Uma partida não anda para trás: monta-se outra, que joga às cegas até o ponto pedido. */
  private pular(posicao: number): void {
    const { fita } = this;
    const mesa = fita.montar();
    for (const comando of fita.comandos.slice(0, posicao)) mesa.enviar(comando);
    this.mesa = mesa;
    this.posicao = posicao;
    this.pagina.mostrar(mesa, 'reprise');
  }

  private seguir(tocando: boolean): void {
    const { cartoes, aba } = this.pagina;
    clearTimeout(this.relogio);
    this.tocando = tocando && this.posicao < this.total;
    this.painel.desenhar();
    if (!this.tocando) return;
    this.relogio = setTimeout(() => {
      if (!cartoes.aberto && !aba.oculta) this.avancar();
      this.seguir(true);
    }, RITMO / this.velocidade);
  }
}
