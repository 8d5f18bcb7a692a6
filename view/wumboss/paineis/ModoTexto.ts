import type { Cartoes } from '../../comum/cartoes/Cartoes';
import type { PartidaObservada } from '../PartidaObservada';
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
  private readonly pararDeObservar: () => void;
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
    // Um comando pode valer vários turnos, e só interessa como tudo ficou depois do último.
    this.pararDeObservar = partida.observar('mudou', () => this.contarDaquiA(0));
    this.retomar();
  }

  /** Avisa que um cartão pode ter saído da frente. */
  retomar(): void {
    this.contarDaquiA(ESPERA_DO_CARTAO);
  }

  /** Tira o painel, e cala o guia. */
  desligar(): void {
    clearTimeout(this.espera);
    this.pararDeObservar();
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
    const frases = [...abertura, ...this.guia.contarNovidades()];
    this.abertura = undefined;
    if (frases.length > 0) this.diario.escrever(frases.join(' '), 'neutro');
  }
}
