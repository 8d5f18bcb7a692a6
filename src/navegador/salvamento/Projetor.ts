import { ContainerModule } from 'inversify';
import { JanelaDoNavegador } from '../../../controller/entrada/JanelaDoNavegador';
import { ajustesDe } from '../../../controller/wumboss/ajustes';
import type { Submundo } from '../../../model/wumboss/Submundo';
import {
  PainelDaReprise,
  type EstadoDaReprise,
} from '../../../view/wumboss/paineis/PainelDaReprise';
import { ENVIAR } from '../../../view/tokens';
import { Mesa } from '../../Mesa';
import { cartucho as wumboss } from '../../wumboss/cartucho';
import type { Reprise } from '../../wumboss/reprise';
import { moduloDaCena } from '../moduloDaCena';
import { moduloDosPaineis } from '../moduloDaPagina';
import type { Pagina } from '../Pagina';

/** O tempo entre duas jogadas na velocidade 1, em milissegundos. */
const RITMO = 360;
const VELOCIDADE_MAXIMA = 8;
const TECLAS: Readonly<Record<string, string>> = {
  Space: 'alternar',
  ArrowRight: 'avancar',
  ArrowLeft: 'recuar',
  KeyR: 'rebobinar',
  KeyV: 'acelerar',
  Escape: 'sair',
};

/** Quem assiste não joga: os cliques na cena e na mochila não chegam à partida. */
const semCliques = new ContainerModule(({ rebind }) => {
  rebind(ENVIAR).toConstantValue(() => {});
});

/** Passa uma partida de novo, jogada por jogada, na mesma cena e nos mesmos painéis do jogo. */
export class Projetor implements EstadoDaReprise {
  posicao = 0;
  tocando = true;
  velocidade = 1;
  private mesa: Mesa<Submundo> | undefined;
  private relogio: number | undefined;
  private readonly painel: PainelDaReprise;
  private readonly pararDeOuvir: () => void;

  /**
   * @param pagina - Onde projetar.
   * @param reprise - O que projetar.
   * @param sair - Leva de volta ao que havia antes.
   */
  constructor(
    private readonly pagina: Pagina,
    private readonly reprise: Reprise,
    private readonly sair: () => void,
  ) {
    const arrastar = (posicao: number): void => {
      this.pular(posicao);
      this.seguir(false);
    };
    this.painel = new PainelDaReprise(this, (comando) => this.cumprir(comando), arrastar);
    // Como as dos menus, as teclas da reprise não entram nas trocas.
    this.pararDeOuvir = new JanelaDoNavegador().ouvirTeclas((evento) => {
      const comando = TECLAS[evento.code];
      if (comando) evento.preventDefault();
      if (comando && (!evento.repeat || comando === 'avancar')) this.cumprir(comando);
    });
    pagina.cartoes.fecharTodos();
    pagina.eventos.on('encerrou', this.desligar);
    this.cumprir('rebobinar');
  }

  get total(): number {
    return this.reprise.comandos.length;
  }

  private cumprir(comando: string): void {
    if (comando === 'sair') return this.sair();
    if (comando === 'avancar') this.avancar();
    if (comando === 'recuar') this.pular(Math.max(0, this.posicao - 1));
    if (comando === 'rebobinar' || (comando === 'alternar' && this.posicao === this.total))
      this.pular(0);
    if (comando === 'acelerar')
      this.velocidade = this.velocidade < VELOCIDADE_MAXIMA ? this.velocidade * 2 : 1;

    const passoAPasso = comando === 'avancar' || comando === 'recuar';
    this.seguir(comando === 'alternar' ? !this.tocando : this.tocando && !passoAPasso);
  }

  private avancar(): void {
    const comando = this.reprise.comandos[this.posicao];
    if (comando === undefined) return;
    this.posicao++;
    this.mesa?.enviar(comando);
  }

  /** Uma partida não anda para trás: monta-se outra, que joga às cegas até o ponto pedido. */
  private pular(posicao: number): void {
    const { pagina, reprise } = this;
    const mesa = new Mesa(
      pagina.raiz,
      wumboss,
      ajustesDe(reprise.opcoes),
      pagina,
      semCliques,
      moduloDaCena,
      moduloDosPaineis,
    );
    for (const comando of reprise.comandos.slice(0, posicao)) mesa.enviar(comando);
    this.mesa = mesa;
    this.posicao = posicao;
    pagina.mostrar(mesa, 'reprise');
  }

  private seguir(tocando: boolean): void {
    clearTimeout(this.relogio);
    this.tocando = tocando && this.posicao < this.total;
    this.painel.desenhar(this);
    if (!this.tocando) return;
    this.relogio = window.setTimeout(() => {
      if (!this.pagina.cartoes.aberto && !document.hidden) this.avancar();
      this.seguir(true);
    }, RITMO / this.velocidade);
  }

  private readonly desligar = (encerrada: Mesa<Submundo>): void => {
    if (encerrada !== this.mesa) return;
    clearTimeout(this.relogio);
    this.painel.remover();
    this.pararDeOuvir();
    this.pagina.eventos.off('encerrou', this.desligar);
  };
}
