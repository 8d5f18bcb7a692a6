import type { Ajustes } from '../../controller/fliperama/Ajustes';
import type { ContainerModule } from 'inversify';
import type { Marcas } from '../../controller/fliperama/Marcas';
import { escreverVisita } from '../../controller/fliperama/lerVisita';
import { conferirEscolhas, type Escolhas } from '../../controller/fliperama/OpcaoDoJogo';
import { Relogio } from '../../controller/fliperama/Relogio';
import type { Sessao } from '../../controller/Sessao';
import type { JogoEmTempoReal } from '../../model/nucleo/JogoEmTempoReal';
import { Mesa } from '../Mesa';
import { moduloDoBotao } from '../navegador/moduloDoBotao';
import { moduloDoVerbo } from '../navegador/moduloDoVerbo';
import { novaSemente } from '../navegador/novaSemente';
import type { Pagina } from '../navegador/Pagina';
import type { Gabinete } from './Gabinete';
import { MenusDaMaquina } from './MenusDaMaquina';
import { moduloDaPartida, moduloDaVitrine } from './modulosDoGabinete';
import { Progresso } from './Progresso';

/** Quanto o cartão do fim espera, em milissegundos, para não cobrir o último lance. */
const ESPERA_DO_FIM = 1100;

/** Um gabinete ligado: passa do título à partida, à pausa e ao fim, com uma mesa de cada vez. */
export class Maquina implements Sessao {
  /** Os recordes e as fases vencidas. */
  readonly progresso: Progresso;
  /** Os cartões deste jogo. */
  readonly menus: MenusDaMaquina;
  /** Os ajustes do que está na tela. */
  ajustes: Ajustes;
  /** A mesa que está na tela. */
  mesa: Mesa<JogoEmTempoReal> | undefined;
  private emJogo = false;
  private espera: number | undefined;

  /**
   * @param gabinete - O jogo.
   * @param pagina - Onde ele aparece.
   * @param marcas - Onde ficam os recordes.
   */
  constructor(
    readonly gabinete: Gabinete,
    readonly pagina: Pagina,
    marcas: Marcas,
  ) {
    this.progresso = new Progresso(gabinete, marcas);
    this.menus = new MenusDaMaquina(this);
    const { opcoes } = gabinete.cartucho;
    const fases = opcoes.find(({ id }) => id === gabinete.fases);
    const fase = fases && { [fases.id]: this.progresso.liberados(fases).at(-1)?.id ?? '' };
    const escolhas = conferirEscolhas(opcoes, { ...gabinete.padroes, ...fase });
    this.ajustes = { semente: novaSemente(), escolhas };
  }

  /** Começa uma partida: como a anterior, com outra semente, a não ser no que for pedido. */
  jogar(pedido: Partial<Ajustes> = {}): void {
    const { gabinete, pagina } = this;
    const { semente, mapa, ...resto } = { ...this.ajustes, semente: novaSemente(), ...pedido };
    const escolhas = conferirEscolhas(gabinete.cartucho.opcoes, resto.escolhas);
    const ajustes = { semente, escolhas, mapa };
    const visita = mapa === undefined ? { semente, escolhas } : undefined;
    const mesa: Mesa<JogoEmTempoReal> = this.trocarDeMesa(
      ajustes,
      moduloDaVitrine(gabinete),
      moduloDaPartida(
        gabinete,
        escolhas,
        this.menus.quadroDoPlacar(ajustes, () => mesa.partida.jogo),
      ),
      moduloDoVerbo({ nome: 'pausar', descricao: 'abre o menu', executar: () => this.pausar() }),
      moduloDoBotao({ nome: 'Pausa', comando: 'pausar', icone: 'pausa', tecla: 'Esc' }),
      ...pagina.comuns,
    );
    mesa.comecar();
    mesa.partida.observar('terminou', () => {
      this.menus.nota = this.progresso.anotar(mesa.ajustes, mesa.partida.jogo);
      this.espera = window.setTimeout(() => this.pausar(), ESPERA_DO_FIM);
    });
    this.emJogo = true;
    pagina.ceder('fliperama', escreverVisita(gabinete.cartucho.id, visita));
    pagina.cartoes.fecharTodos();
  }

  /** Volta ao começo da mesma partida. */
  recomecar(): void {
    this.jogar(this.ajustes);
  }

  /** Vai para a tela de título. */
  sair(): void {
    this.exibir({});
    this.pagina.cartoes.fecharTodos();
    this.menus.abrirTitulo();
  }

  /** Troca algumas escolhas, e mostra ao fundo do título como a partida vai começar. */
  exibir(novas: Escolhas): void {
    const { semente, escolhas } = this.ajustes;
    const ajustes = { semente, escolhas: { ...escolhas, ...novas } };
    this.trocarDeMesa(ajustes, moduloDaVitrine(this.gabinete), ...this.pagina.comuns).comecar();
    this.pagina.ceder('vitrine', escreverVisita(this.gabinete.cartucho.id));
  }

  /** Abre o cartão da pausa ou, se a partida acabou, o do fim. */
  pausar(): void {
    if (!this.emJogo || !this.mesa || this.pagina.cartoes.aberto) return;
    clearTimeout(this.espera);
    this.menus.abrirPausa(this.mesa.partida.jogo);
  }

  /** O relógio só anda com a tela livre: qualquer cartão é uma pausa. */
  acompanharCartoes(): void {
    if (!this.emJogo || !this.mesa) return;
    const relogio = this.mesa.obter(Relogio);
    if (this.pagina.cartoes.aberto) relogio.parar();
    else if (this.mesa.partida.jogo.situacao !== 'jogando') this.pausar();
    else relogio.ligar(this.gabinete.contagem === false ? 0 : 3);
  }

  /** Desmonta a mesa. */
  desligar(): void {
    clearTimeout(this.espera);
    this.emJogo = false;
    this.mesa?.encerrar();
    this.mesa = undefined;
  }

  private trocarDeMesa(ajustes: Ajustes, ...telas: ContainerModule[]): Mesa<JogoEmTempoReal> {
    // A nova é montada antes: se ela der erro, a antiga continua na tela.
    const mesa = new Mesa(this.pagina.raiz, this.gabinete.cartucho, ajustes, this, ...telas);
    this.desligar();
    this.ajustes = mesa.ajustes;
    return (this.mesa = mesa);
  }
}
