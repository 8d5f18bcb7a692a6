import { Container, ContainerModule } from 'inversify';
import type { Ajustes } from '../../../controller/fliperama/Ajustes';
import { VERBO } from '../../../controller/tokens';
import { Partida } from '../../../model/nucleo/Partida';
import { verboTique } from '../../../controller/fliperama/verbos';
import type { Sessao } from '../../../controller/Sessao';
import { JogadaRecusada } from '../../../model/nucleo/erros/JogadaRecusada';
import type { Cartucho } from '../../fliperama/Cartucho';
import { Mesa } from '../../Mesa';
import { escrever, escreverComCores, pintorDe, type Terminal } from '../Terminal';
import type { Ouvinte } from './lerComandos';

const O_TEMPO = 'Aqui o tempo só passa quando você manda: "tique 5" deixa passar cinco tiques.';
const FIM = { jogando: '', vitoria: ' Vitória!', derrota: ' Fim de jogo.' };

/** Um jogo em tempo real no terminal, onde quem faz o relógio andar é o comando `tique`. */
export class SessaoEmTempoReal implements Sessao, Ouvinte {
  aberta = true;
  /** A partida em andamento. */
  mesa: Mesa;
  private mudou = false;
  private linha: number | undefined;

  /**
   * @param cartucho - O jogo.
   * @param ajustes - Que partida jogar.
   * @param terminal - Onde escrever.
   * @param calada - Se a saída padrão está reservada para o JSON.
   */
  constructor(
    private readonly cartucho: Cartucho,
    ajustes: Ajustes,
    private readonly terminal: Terminal,
    private readonly calada: boolean,
  ) {
    this.mesa = this.montar(ajustes);
  }

  /** Diz como se joga e mostra o tabuleiro. */
  comecar(): void {
    const { semente } = this.mesa.ajustes;
    const titulo = `${this.cartucho.nome.toUpperCase()} (semente ${JSON.stringify(semente)})`;
    if (!this.calada) this.responder(`${titulo}\n${O_TEMPO} Para ver os comandos, "ajuda".`);
    this.mostrarSeMudou();
  }

  receber(texto: string, linha?: number): void {
    this.linha = linha;
    this.mesa.enviar(texto);
    this.mostrarSeMudou();
  }

  recomecar(): void {
    this.mesa.encerrar();
    this.mesa = this.montar(this.mesa.ajustes);
  }

  sair(): void {
    this.aberta = false;
  }

  private montar(ajustes: Ajustes): Mesa {
    const pausar = (): never => {
      throw new JogadaRecusada(`Não é preciso pausar. ${O_TEMPO}`);
    };
    const verbos = new ContainerModule(({ bind }) => {
      bind(VERBO).toResolvedValue(verboTique, [Partida]);
      bind(VERBO).toConstantValue({
        nome: 'olhar',
        descricao: 'mostra o jogo',
        executar: () => this.mostrar(),
      });
      bind(VERBO).toConstantValue({
        nome: 'pausar',
        descricao: 'só serve no navegador',
        executar: pausar,
      });
    });
    const mesa = new Mesa(new Container(), this.cartucho, ajustes, this, verbos);
    const { partida } = mesa;
    partida.observar('mudou', () => (this.mudou = true));
    partida.observar('avisou', ({ texto }) => this.responder(texto));
    this.cartucho.narrar?.(partida, (frase) => this.responder(frase));
    partida.observar('recusou', ({ motivo }) => {
      escrever(this.terminal.erros, this.linha ? `Linha ${this.linha}: ${motivo}` : motivo);
    });
    mesa.comecar();
    return mesa;
  }

  /** Um desenho por comando, e não por tique. */
  private mostrarSeMudou(): void {
    if (this.mudou && !this.calada) this.mostrar();
    this.mudou = false;
  }

  private mostrar(): void {
    const { jogo } = this.mesa.partida;
    const desenho = this.cartucho.desenhar?.(jogo, pintorDe(this.terminal));
    this.responder(`\n${desenho}\nTique ${jogo.turno}.${FIM[jogo.situacao]}`);
  }

  private responder(texto: string): void {
    const { terminal } = this;
    escreverComCores(this.calada ? terminal.erros : terminal.saida, texto, terminal);
  }
}
