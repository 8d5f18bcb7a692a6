import type { Lance } from '../../../model/nucleo/Partida';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { LinhaDoTempo } from '../../../model/wumboss/retratos/LinhaDoTempo';
import type { Comeco } from '../../../model/wumboss/retratos/Origem';
import type { Retrato } from '../../../model/wumboss/retratos/Retrato';
import type { PartidaDoSubmundo } from '../../../model/wumboss/Submundo';
import { citar } from '../../palavras';
import { VAGAS, type PartidasGuardadas } from './PartidasGuardadas';
import type { Vaga } from './Vaga';

/** O que a página pode pedir ao salvamento automático. */
export interface PedidoDeSalvamento {
  /** O id da partida guardada que está sendo continuada. Sem ele, usa-se uma vaga nova. */
  readonly vaga?: string | undefined;
  /** O armazenamento está cheio ou bloqueado: é a hora de oferecer o arquivo. */
  readonly aoFalhar?: (mensagem: string) => void;
  /** A partida foi gravada, nesta vaga. */
  readonly aoGravar?: (vaga: string) => void;
}

/** Observa a partida e a grava depois de cada jogada. Nenhuma falha dele interrompe o jogo. */
export class SalvamentoAutomatico {
  private vaga: Vaga;
  private gravado: { retrato: Retrato; ajudas: number; lance?: Lance } | undefined;
  private quando: number;
  private falhando = false;

  /**
   * @param partida - A partida a gravar.
   * @param linha - Quem tem os retratos dela.
   * @param comeco - Como ela começou.
   * @param guardadas - Onde gravar.
   * @param pedido - A vaga a continuar, e a quem avisar.
   */
  constructor(
    private readonly partida: PartidaDoSubmundo,
    private readonly linha: LinhaDoTempo,
    private readonly comeco: Comeco & { readonly opcoes: OpcoesDaPartida },
    private readonly guardadas: PartidasGuardadas,
    private readonly pedido: PedidoDeSalvamento,
  ) {
    this.vaga = guardadas.ocupar(pedido.vaga);
    this.quando = guardadas.listar()[0]?.resumo?.quando ?? 0;
    partida.observar('mudou', () => this.aoMudar());
  }

  private aoMudar(): void {
    const lance = this.partida.historico.at(-1);
    const ajudas = this.partida.ajudas.size;
    if (this.vaga.nova && !lance && ajudas === 0) return;
    const retrato = this.linha.agora;
    // Só abrir uma partida não a regrava: outra aba pode estar jogando nela.
    if (!this.vaga.nova) this.gravado ??= { retrato, ajudas, lance };
    const { gravado } = this;
    if (gravado?.retrato === retrato && gravado.ajudas === ajudas && gravado.lance === lance)
      return;

    let avisos: string[];
    try {
      avisos = this.gravar(retrato);
    } catch {
      return this.falhar();
    }
    if (this.falhando) avisos.push('O salvamento automático voltou a funcionar.');
    this.falhando = false;
    this.gravado = { retrato, ajudas, lance };
    for (const texto of avisos) this.partida.publicar('avisou', { texto });
    this.pedido.aoGravar?.(this.vaga.id);
  }

  /** Grava, e devolve o que quem joga precisa saber. */
  private gravar(retrato: Retrato): string[] {
    const armazenamento = this.guardadas.abrir();
    const avisos: string[] = [];
    if (this.vaga.foiMexida(armazenamento)) {
      this.vaga = this.guardadas.ocupar();
      avisos.push(
        'Outra aba mexeu nesta partida. Para nada se perder, a desta aba agora é salva à parte.',
      );
    }
    const { nova } = this.vaga;
    const jogo = { ...this.comeco, ajudas: [...this.partida.ajudas], ...retrato };
    // O relógio de um laboratório pode andar para trás; a ordem das partidas, não.
    this.quando = Math.max(Date.now(), this.quando + 1);
    this.vaga.gravar(armazenamento, jogo, this.partida.historico, this.quando);

    const apagada = nova ? this.guardadas.abrirEspaco() : undefined;
    if (apagada?.situacao === 'jogando') {
      avisos.push(
        `Só cabem ${VAGAS} partidas salvas, e saiu a mais curta: a da semente ` +
          `${citar(apagada.opcoes.semente)}, no turno ${apagada.turno}.`,
      );
    }
    return avisos;
  }

  private falhar(): void {
    if (this.falhando) return;
    this.falhando = true;
    const texto =
      'Não deu para salvar: o armazenamento do navegador está cheio ou bloqueado. ' +
      'A partida continua; para não perdê-la, exporte-a como arquivo.';
    this.partida.publicar('avisou', { texto });
    this.pedido.aoFalhar?.(texto);
  }
}
