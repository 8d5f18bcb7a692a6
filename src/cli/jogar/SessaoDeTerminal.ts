import { ContainerModule, type Container } from 'inversify';
import type { Sessao } from '../../../controller/Sessao';
import { ajustesDe, opcoesDe } from '../../../controller/wumboss/ajustes';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { CONTROLES, HISTORIA } from '../../../view/wumboss/texto/abertura';
import { descreverMochila } from '../../../view/wumboss/texto/descreverEntidades';
import { descreverSala } from '../../../view/wumboss/texto/descreverSala';
import { IMPRESSORA, type Impressora } from '../../../view/comum/texto/Impressora';
import { quebrarLinhas } from '../../../view/comum/texto/quebrarLinhas';
import { TelaDeTexto } from '../../../view/wumboss/texto/TelaDeTexto';
import { Mesa } from '../../Mesa';
import { cartucho as wumboss } from '../../wumboss/cartucho';
import { escrever, escreverComCores, pintorDe, type Terminal } from '../Terminal';
import type { Ouvinte } from './lerComandos';

/** Uma pessoa, ou um roteiro, jogando no terminal: uma mesa de cada vez, até `sair`. */
export class SessaoDeTerminal implements Sessao, Ouvinte {
  aberta = true;
  /** A partida em andamento. */
  mesa: Mesa<Submundo>;
  /** Se, em vez de desenhar a sala a cada turno, a tela só conta o que mudou. */
  semMapa = false;
  private readonly impressora: Impressora;
  private tela: TelaDeTexto | undefined;
  private linha: number | undefined;

  /**
   * @param raiz - O contêiner com o que dura mais que uma partida.
   * @param opcoes - Que partida jogar.
   * @param terminal - Onde escrever.
   * @param calada - Se a saída padrão está reservada para o JSON.
   * @param retomada - O módulo de um jogo salvo, se a primeira mesa deve começar dele.
   */
  constructor(
    private readonly raiz: Container,
    opcoes: OpcoesDaPartida,
    private readonly terminal: Terminal,
    private readonly calada: boolean,
    retomada?: ContainerModule,
  ) {
    const { saida, erros } = terminal;
    this.impressora = {
      escrever: (texto) => escreverComCores(saida, texto, terminal),
      reclamar: (motivo) => escrever(erros, this.linha ? `Linha ${this.linha}: ${motivo}` : motivo),
      pintar: pintorDe(terminal),
      semMapa: () => this.semMapa,
      get largura() {
        return saida.columns || undefined;
      },
    };
    this.mesa = retomada ? this.montar(opcoes, retomada) : this.montar(opcoes);
  }

  /** Conta a história, ensina os comandos e mostra a sala. */
  comecar(): void {
    if (!this.calada) this.apresentar();
    this.ligarTela();
    this.tela?.mostrar();
  }

  receber(texto: string, linha?: number): void {
    this.linha = linha;
    this.mesa.enviar(texto);
    this.tela?.mostrar();
  }

  recomecar(): void {
    this.mesa.encerrar();
    this.mesa = this.montar(opcoesDe(this.mesa.ajustes));
    this.ligarTela();
  }

  sair(): void {
    this.aberta = false;
  }

  private montar(opcoes: OpcoesDaPartida, ...modulos: ContainerModule[]): Mesa<Submundo> {
    const telas = new ContainerModule(({ bind }) => {
      bind(IMPRESSORA).toConstantValue(this.impressora);
      bind(TelaDeTexto).toSelf();
    });
    return new Mesa(this.raiz, wumboss, ajustesDe(opcoes), this, ...modulos, telas);
  }

  private ligarTela(): void {
    if (this.calada) this.responderAParte();
    else this.tela = this.mesa.obter(TelaDeTexto);
    this.mesa.comecar();
  }

  /** Sem tela, as recusas e as respostas a perguntas ainda aparecem, na saída de erros. */
  private responderAParte(): void {
    const { partida } = this.mesa;
    const responder = (texto: string): void => escrever(this.terminal.erros, texto);
    partida.observar('recusou', ({ motivo }) => this.impressora.reclamar(motivo));
    partida.observar('avisou', ({ texto }) => responder(texto));
    partida.observar('olhou', () => responder(descreverSala(partida.jogo)));
    partida.observar('abriuMochila', () => responder(descreverMochila(partida.jogo.heroi)));
  }

  private apresentar(): void {
    const { pintar, largura } = this.impressora;
    const { semente, modo, sala } = opcoesDe(this.mesa.ajustes);
    const ficha = `semente ${JSON.stringify(semente)}, ${sala ? 'sala avulsa' : `modo ${modo}`}`;
    this.impressora.escrever(`${pintar('O SUBMUNDO DE WUMBOSS', 'amarelo')} (${ficha})`);
    this.impressora.escrever(quebrarLinhas(`${HISTORIA}\n${CONTROLES}`, largura, ''));
  }
}
