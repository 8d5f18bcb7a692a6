import type { JogoEmTempoReal } from '../../../model/nucleo/JogoEmTempoReal';
import type { AbrirArmazenamento } from '../../armazenamento/Armazenamento';
import { botaoDeAbrirMapa } from '../abrirMapa';
import type { AcaoDoTeclado, JogoDaPagina, MesaDaPagina, Tela } from '../JogoDaPagina';
import { discreta } from '../Menus';
import { novaSemente } from '../novaSemente';
import { ORDEM } from '../ordem';
import { Pagina } from '../Pagina';
import { Recordes } from '../Recordes';
import type { Ambiente, Cartao } from '../telas';
import type { Ajustes, Pedido } from '../../fliperama/Ajustes';
import type { Botao } from '../../fliperama/Botao';
import type { Escolhas, Valor } from '../../fliperama/OpcaoDoJogo';
import { Progresso, type Conquistas } from './Progresso';
import type { Relogio } from '../../fliperama/Relogio';
import { UltimasEscolhas } from './UltimasEscolhas';

/** Como um jogo em tempo real se comporta na página. */
export interface Costumes<J = JogoEmTempoReal> extends Conquistas<J> {
  /** Uma frase curta, que a pausa mostra enquanto não há recorde. */
  readonly lema: string;
  /** Os botões de uma partida com estas escolhas. */
  botoes(escolhas: Escolhas): readonly Botao[];
  /** Se há um "3, 2, 1" antes de começar e ao sair da pausa. Se faltar, há. */
  readonly contagem?: boolean;
  /** Escolhas que, na página, valem no lugar dos padrões do cartucho. */
  readonly padroes?: Escolhas;
}

/** O que a página precisa saber de um jogo em tempo real. */
export interface JogoComRelogio<M> extends JogoDaPagina<M>, Costumes {
  /** O relógio de uma mesa. */
  relogio(mesa: M): Relogio;
  /** Diz se uma tecla ainda faz o serviço de fábrica. */
  estaNoLugar(codigo: string): boolean;
  /** O cartão entre o título e a partida, se o jogo tem um. */
  preparo(escolhas: Escolhas, comecar: (novas: Escolhas) => void): Cartao | undefined;
}

/** Uma opção, como aparece no título. */
export interface Seletor {
  /** O que se escolhe. */
  readonly nome: string;
  /** O que se pode escolher. */
  readonly valores: readonly Valor[];
  /** O id do valor de agora. */
  readonly atual: string | undefined;
  /** Troca o valor. */
  readonly escolher: (id: string) => void;
}

/** A página de um jogo em tempo real. O relógio só anda com a tela livre: todo cartão é uma pausa. */
export class PaginaEmTempoReal<M extends MesaDaPagina<JogoEmTempoReal>> extends Pagina<M> {
  readonly avisosDoMapa = ['Este arquivo não abre', 'O arquivo abriu, mas confira'] as const;
  protected readonly esperaDoFim = 1100;
  protected readonly rotuloDeComecar = 'Começar';
  private readonly progresso: Progresso;
  private readonly ultimas: UltimasEscolhas;
  private notaDoFim: string | undefined;

  /**
   * @param jogo - O jogo.
   * @param ambiente - Onde ele aparece.
   * @param abrir - Onde ficam os recordes e as últimas escolhas.
   */
  constructor(
    override readonly jogo: JogoComRelogio<M>,
    ambiente: Ambiente,
    abrir: AbrirArmazenamento,
  ) {
    super(jogo, ambiente);
    this.progresso = new Progresso(jogo, new Recordes(abrir));
    this.ultimas = new UltimasEscolhas(abrir, jogo);
    this.cartoes.observar(() => this.acertarORelogio());
    this.observar('comecou', ({ ajustes, partida }) => {
      this.notaDoFim = undefined;
      if (ajustes.mapa === undefined) this.ultimas.lembrar(ajustes.escolhas);
      partida.observar('terminou', () => {
        this.notaDoFim = this.progresso.anotar(ajustes, partida.jogo);
      });
    });
    this.oferecerOBasico();
  }

  /** Os botões da partida que está na tela. */
  get botoes(): readonly Botao[] {
    return this.jogo.botoes(this.escolhas);
  }

  /** O recorde que ela tem para bater, se há um, como aparece no placar. */
  get recorde(): string | undefined {
    const valor = this.atual && this.progresso.recorde(this.atual.mesa.ajustes);
    if (valor === undefined) return undefined;
    return [valor, this.jogo.recorde?.simbolo].join(' ').trimEnd();
  }

  get teclas(): AcaoDoTeclado[] {
    const { botoes } = this;
    const emDupla = botoes.some(({ jogador }) => jogador === 2);
    const doJogo = botoes.map(({ comando, jogador = 1, teclas }) => ({
      nome: emDupla ? `jogador ${jogador}: ${comando}` : comando,
      teclas,
    }));
    return [...doJogo, { nome: 'pausa', teclas: ['KeyP'] }, ...this.atalhos];
  }

  /** As opções do título. Trocar uma mostra, ao fundo, como a partida vai começar. */
  get seletores(): Seletor[] {
    const opcoes = this.jogo.opcoes.filter(({ oculta }) => !oculta);
    return opcoes.map((opcao) => ({
      nome: opcao.nome,
      valores: this.progresso.liberados(opcao),
      atual: this.escolhas[opcao.id],
      escolher: (id) => {
        this.enfeitar({ ...this.pedidoDoTitulo(), escolhas: { ...this.escolhas, [opcao.id]: id } });
        this.ultimas.lembrar(this.escolhas);
        this.cartoes.atualizar();
      },
    }));
  }

  atender({ semente, escolhas }: Ajustes): void {
    this.iniciar({ semente, escolhas: { ...this.jogo.padroes, ...escolhas } });
    this.explicar();
  }

  jogarMapa(mapa: unknown): void {
    this.iniciar({ semente: novaSemente(), escolhas: this.escolhas, mapa });
  }

  protected pedidoDoTitulo(): Pedido {
    return { semente: this.atual?.mesa.ajustes.semente ?? novaSemente(), escolhas: this.escolhas };
  }

  protected override vestir(tela: Tela): void {
    this.aba.mostrar(tela === 'titulo' ? 'vitrine' : 'fliperama', this.jogo.nome);
  }

  /** As da mesa que está na tela ou, sem uma, as da última visita, na fase mais adiantada. */
  private get escolhas(): Escolhas {
    const { atual, jogo, progresso, ultimas } = this;
    return (
      atual?.mesa.ajustes.escolhas ?? { ...jogo.padroes, ...ultimas.ler(), ...progresso.ultimaFase }
    );
  }

  private acertarORelogio(): void {
    if (!this.emJogo) return;
    const relogio = this.jogo.relogio(this.emJogo);
    if (this.cartoes.aberto) return relogio.parar();
    relogio.ligar(this.jogo.contagem === false ? 0 : 3);
    this.anunciarOFim();
  }

  private oferecerOBasico(): void {
    const { menus, cartoes, jogo, progresso } = this;
    const jogar = (ajustes: Ajustes, novas?: Escolhas): void =>
      this.iniciar({
        ...ajustes,
        semente: novaSemente(),
        escolhas: { ...ajustes.escolhas, ...novas },
      });
    const preparar = (ajustes: Ajustes): void => {
      const cartao = jogo.preparo(ajustes.escolhas, (novas) => jogar(ajustes, novas));
      if (cartao) cartoes.abrir(() => cartao);
      else jogar(ajustes);
    };
    // Quem passou a jogar com o R não pode perder a partida por apertá-lo mais uma vez.
    const tecla = (): string | undefined => (jogo.estaNoLugar('KeyR') ? 'R' : undefined);
    const titulo = { rotulo: 'Tela de título', fazer: () => this.sair() };

    menus.oferecer(['titulo'], ORDEM.jogar, ({ ajustes }) => ({
      rotulo: 'Jogar',
      detalhe: progresso.descreverRecorde(ajustes),
      fazer: () => preparar(ajustes),
    }));
    menus.oferecer(['titulo'], ORDEM.abrirMapa, () => botaoDeAbrirMapa(this));

    menus.oferecer(
      ['pausa'],
      ORDEM.recorde,
      ({ ajustes }) => progresso.descreverRecorde(ajustes) ?? jogo.lema,
    );
    menus.oferecer(['pausa'], ORDEM.continuar, () => ({ ...cartoes.voltar, rotulo: 'Continuar' }));
    menus.oferecer(['pausa'], ORDEM.jogar, () => ({
      rotulo: 'Recomeçar',
      tecla: tecla(),
      fazer: () => this.recomecar(),
    }));
    menus.oferecer(['pausa'], ORDEM.deixarAPartida, () => titulo);
    menus.oferecer(['pausa'], ORDEM.comoJogar, () =>
      discreta('Como jogar', () => this.explicar('Voltar')),
    );
    menus.oferecer(['pausa'], ORDEM.trocarDeMapa, () => botaoDeAbrirMapa(this));

    menus.oferecer(['fim'], ORDEM.recorde, () => this.notaDoFim);
    menus.oferecer(['fim'], ORDEM.continuar, ({ ajustes, partida }) => {
      const fase = partida.jogo.situacao === 'vitoria' && progresso.faseSeguinte(ajustes);
      return fase && { rotulo: 'Próxima fase', fazer: () => jogar(ajustes, fase) };
    });
    menus.oferecer(['fim'], ORDEM.jogar, ({ ajustes }) => ({
      rotulo: 'Jogar de novo',
      tecla: tecla(),
      fazer: () => jogar(ajustes),
    }));
    menus.oferecer(['fim'], ORDEM.telaDeTitulo, () => ({ ...titulo, discreta: true }));
  }
}
