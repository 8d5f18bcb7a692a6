import type { Conversa } from '../../../model/wumboss/Conversa';
import type { Cartoes } from '../../comum/cartoes/Cartoes';
import type { PartidaObservada } from '../PartidaObservada';
import { lembrarConversa, listarRespostas } from '../texto/descreverConversa';
import { Guia } from '../texto/Guia';
import type { Enviar } from '../../tokens';
import type { PainelDeMensagens } from './PainelDeMensagens';
import { PainelDeTexto } from './PainelDeTexto';

/** O leitor de tela ignora o que é escrito atrás de um cartão, ou no instante em que ele fecha. */
const ESPERA_DO_CARTAO = 500;

/** Uma partida no modo texto: mostra o painel, e escreve no diário o que o guia tem a contar. */
export class ModoTexto {
  private readonly guia: Guia;
  private readonly painel: PainelDeTexto;
  private readonly dispensas: (() => void)[];
  /** A última fala que o diário contou, e a última cujas respostas foram lidas. */
  private ouvida: Conversa | undefined;
  private lida: Conversa | undefined;
  private espera: number | undefined;

  /**
   * @param partida - O que descrever.
   * @param diario - Onde o guia escreve.
   * @param cartoes - Com algum aberto, o guia espera.
   * @param enviar - Por onde saem os comandos do painel.
   * @param abertura - O que dizer antes de tudo.
   */
  constructor(
    private readonly partida: PartidaObservada,
    private readonly diario: PainelDeMensagens,
    private readonly cartoes: Cartoes,
    enviar: Enviar,
    private abertura: readonly string[] | undefined,
  ) {
    this.guia = new Guia(partida);
    this.painel = new PainelDeTexto(partida, enviar);
    this.dispensas = [
      // Um comando pode valer vários turnos, e só interessa como tudo ficou depois do último.
      partida.observar('mudou', () => this.contarDaquiA(0)),
      partida.observar('falou', (fala) => (this.ouvida = fala)),
      partida.observar('restaurou', () => (this.ouvida = this.lida = undefined)),
    ];
    this.retomar();
  }

  /** Avisa que um cartão pode ter saído da frente. */
  retomar(): void {
    this.contarDaquiA(ESPERA_DO_CARTAO);
  }

  /** Tira o painel, e cala o guia. */
  desligar(): void {
    clearTimeout(this.espera);
    for (const dispensar of this.dispensas) dispensar();
    this.painel.remover();
  }

  private contarDaquiA(milissegundos: number): void {
    clearTimeout(this.espera);
    this.espera = window.setTimeout(() => this.contar(), milissegundos);
  }

  private contar(): void {
    this.painel.desenhar();
    if (this.cartoes.aberto) return;
    const { numero, nome } = this.partida.jogo.sala;
    const abertura = this.abertura ? [...this.abertura, `Sala ${numero}: ${nome}.`] : [];
    const frases = [...abertura, ...this.guia.contarNovidades(), ...this.respostas()];
    this.abertura = undefined;
    if (frases.length > 0) this.diario.escrever(frases.join(' '), 'neutro');
  }

  /** O diário não lista as respostas, porque quem vê a tela as tem na caixa de fala. */
  private respostas(): string[] {
    const { conversa } = this.partida.jogo;
    if (!conversa || conversa === this.lida) return [];
    this.lida = conversa;
    return (conversa === this.ouvida ? listarRespostas : lembrarConversa)(conversa, 'teclas');
  }
}
