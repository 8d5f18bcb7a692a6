import { criar } from '../dom/dom';
import { acolherOFoco } from '../dom/foco';
import type { Acao, Cartao } from './Cartao';
import { desenharCartao } from './desenharCartao';
import { Escudo } from './Escudo';
import { ouvirTeclasDoCartao } from './teclasDoCartao';
import { Voz } from './Voz';

/** A pilha de cartões. Só o de cima aparece e, enquanto houver algum, o jogo não recebe teclas. */
export class Cartoes {
  /** O botão que fecha o cartão de cima. */
  readonly voltar: Acao = { rotulo: 'Voltar', fazer: () => this.fechar() };
  private readonly dialogo = criar('dialog');
  private readonly voz = new Voz(this.dialogo);
  /** Quem segura o que foi apertado para o jogo, e cairia no cartão. */
  readonly escudo = new Escudo(this.dialogo);
  private pilha: { montar: () => Cartao; foco: number; visto?: boolean }[] = [];
  private fixo = false;
  private readonly observadores: (() => void)[] = [];

  /** Põe na página o `<dialog>` em que os cartões aparecem. */
  constructor() {
    document.body.append(this.dialogo);
    ouvirTeclasDoCartao(this.dialogo, () => this.dispensar());
    // O navegador também fecha um diálogo por conta própria, como no gesto de voltar do celular.
    this.dialogo.addEventListener('close', () => {
      if (this.dialogo.open || !this.aberto) return;
      if (this.fixo) this.mostrar();
      else this.fechar();
    });
    // A página em tela cheia passa por cima até de um cartão; reaberto, ele volta para a frente.
    document.addEventListener('fullscreenchange', () => this.atualizar());
  }

  /** Se há algum cartão na tela. */
  get aberto(): boolean {
    return this.pilha.length > 0;
  }

  /** O id do cartão que está na tela, se houver algum. */
  get deCima(): string | undefined {
    return this.dialogo.dataset.cartao;
  }

  /** Chama o observador sempre que um cartão entra ou sai. */
  observar(observador: () => void): void {
    this.observadores.push(observador);
  }

  /**
   * Põe um cartão por cima.
   *
   * @param montar - É chamada sempre que ele aparece, para que esteja em dia.
   * @param inesperado - Se ninguém o pediu, e quem joga ainda pode estar apertando as teclas do jogo.
   */
  abrir(montar: () => Cartao, inesperado = false): void {
    this.lembrarFoco();
    this.pilha.push({ montar, foco: 0 });
    this.trocar(inesperado);
  }

  /** Redesenha o cartão de cima, na frente de tudo, sem tirar o foco do lugar. */
  atualizar(): void {
    this.lembrarFoco();
    this.dialogo.close();
    this.mostrar();
  }

  /** Tira o cartão de cima, e volta ao de baixo ou ao jogo. */
  fechar(): void {
    this.pilha.pop();
    this.trocar();
  }

  /** Tira todos os cartões. */
  fecharTodos(): void {
    this.pilha = [];
    this.trocar();
  }

  /** Abre um cartão só com um texto, as escolhas dadas e o botão de voltar. */
  avisar(titulo: string, texto: string, ...acoes: Acao[]): void {
    const corpo = [criar('p', 'recado', texto)];
    this.abrir(() => ({ id: 'aviso', titulo, corpo, acoes: [this.voltar, ...acoes] }));
  }

  private dispensar(): void {
    if (!this.fixo) this.fechar();
  }

  private lembrarFoco(): void {
    const topo = this.pilha.at(-1);
    if (topo) topo.foco = this.botoes().findIndex((botao) => botao === document.activeElement);
  }

  private botoes(): HTMLButtonElement[] {
    return [...this.dialogo.querySelectorAll<HTMLButtonElement>('.acoes button')];
  }

  private trocar(inesperado = false): void {
    this.desenhar();
    this.escudo.erguer(inesperado);
    this.avisarOsObservadores();
  }

  private mostrar(): void {
    this.desenhar();
    this.avisarOsObservadores();
  }

  private avisarOsObservadores(): void {
    for (const observador of this.observadores) observador();
  }

  private desenhar(): void {
    const { dialogo, voz, deCima: anterior } = this;
    const topo = this.pilha.at(-1);
    const cartao = topo?.montar();
    this.fixo = cartao?.fixo ?? false;
    voz.calar();
    if (!topo || !cartao) dialogo.close();
    dialogo.querySelector('.cartao')?.remove();
    if (!topo || !cartao) {
      delete dialogo.dataset.cartao;
      return acolherOFoco();
    }
    dialogo.dataset.cartao = cartao.id;
    dialogo.setAttribute('aria-label', cartao.titulo);
    dialogo.prepend(desenharCartao(cartao));
    voz.anunciar(cartao.id !== anterior && cartao.titulo, !topo.visto);
    topo.visto = true;
    if (!dialogo.open) dialogo.showModal();
    const botoes = this.botoes();
    (botoes[topo.foco] ?? botoes[0])?.focus({ preventScroll: true });
  }
}
