import { inject, injectable } from 'inversify';
import { Partida } from '../../model/nucleo/Partida';
import { Controle } from '../Controle';
import type { Botao } from './Botao';
import { Relogio } from './Relogio';

/** Identifica a lista de cada `Botao` da partida. */
export const BOTOES = Symbol('Botoes');

/** Os milissegundos até a primeira repetição de um botão segurado, e entre as seguintes. */
const REPETICAO = { primeira: 240, seguintes: 140 };

/**
 * Sabe que botões estão apertados, e por quem: uma tecla, um controle, um dedo. É o único caminho
 * deles até o `Controle`, e por isso nenhum fica preso quando o jogo para.
 */
@injectable()
export class Botoeira {
  /** Pela origem, na ordem em que foram apertados. */
  private readonly apertados = new Map<string, { botao: Botao; espera: number }>();

  /**
   * @param botoes - Os botões desta partida.
   * @param controle - Quem recebe o texto.
   * @param relogio - Com ele parado, os botões não fazem nada.
   * @param partida - Com ela decidida, também não.
   */
  constructor(
    @inject(BOTOES) readonly botoes: readonly Botao[],
    @inject(Controle) private readonly controle: Controle,
    @inject(Relogio) private readonly relogio: Relogio,
    @inject(Partida) private readonly partida: Partida,
  ) {
    relogio.observar((passou) => (relogio.ligado ? this.repetir(passou) : this.soltarTodos()));
  }

  /** O botão que um jogador tem neste lugar do controle, se tem algum. */
  noLugar(lugar: string, jogador: number): Botao | undefined {
    return this.botoes.find(
      (botao) => (botao.jogador ?? 1) === jogador && botao.lugares.some((seu) => seu === lugar),
    );
  }

  /** Aperta um botão. A `origem` é qualquer nome que identifique a tecla, ou o dedo, ao soltar. */
  apertar(botao: Botao | undefined, origem: string): void {
    if (!botao || !this.relogio.ligado) return;
    this.soltar(origem);
    this.apertados.set(origem, { botao, espera: REPETICAO.primeira });
    this.enviar(botao, botao.comando);
  }

  /** Diz se esta origem está segurando algum botão. */
  segura(origem: string): boolean {
    return this.apertados.has(origem);
  }

  /** Solta o botão que esta origem segurava. */
  soltar(origem: string): void {
    const solto = this.apertados.get(origem)?.botao;
    this.apertados.delete(origem);
    if (!solto?.aoSoltar) return;
    // Quem segura ← e →, e solta uma, quer continuar com a outra, e não parar.
    const outro = [...this.apertados.values()]
      .reverse()
      .find(({ botao }) => botao.aoSoltar === solto.aoSoltar && botao.jogador === solto.jogador);
    this.enviar(solto, outro ? outro.botao.comando : solto.aoSoltar);
  }

  /** Solta tudo. */
  soltarTodos(): void {
    for (const origem of [...this.apertados.keys()]) this.soltar(origem);
  }

  /** Como em um teclado, só o último botão apertado se repete. */
  private repetir(passou: number): void {
    const ultimo = [...this.apertados.values()].pop();
    if (!ultimo?.botao.repete || (ultimo.espera -= passou) > 0) return;
    ultimo.espera = REPETICAO.seguintes;
    this.enviar(ultimo.botao, ultimo.botao.comando);
  }

  private enviar({ jogador = 1 }: Botao, texto: string): void {
    if (this.partida.jogo.situacao !== 'jogando') return;
    this.controle.enviar(jogador === 1 ? texto : `jogador ${jogador} ${texto}`);
  }
}
