import { PULSO, type Noticia, type Ordem } from '../quadro/mensagens';
import type { Pecas } from './Pecas';

const PARTIDA = `<!doctype html><script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  window.portaDaOficina = ports[0];
  (0, eval)(data);
};
parent.postMessage('carreguei', '*');
</script>`;

/** Quantos milissegundos um jogo pode ficar calado antes de ser dado como travado. */
const PACIENCIA = 15_000;

/** O que o quadro conta, mais o que se percebe olhando de fora. */
export type Acontecimento = Noticia | { readonly tipo: 'travou' };

/** Um `iframe` isolado, visto da página. Nasce invisível, e serve para uma rodada só. */
export class Quadro {
  /** Quem recebe os acontecimentos. */
  ouvinte: ((acontecimento: Acontecimento) => void) | undefined;
  /** Se o programa chegou a rodar. */
  comecou = false;
  private readonly iframe = document.createElement('iframe');
  private readonly canal = new MessageChannel();
  private readonly fim = new AbortController();
  private relogio: number | undefined;
  private semNoticias = 0;
  private semPulso = 0;

  private constructor(dono: HTMLElement, codigo: string) {
    const { iframe, canal } = this;
    // Sem allow-same-origin: o jogo não alcança a página nem o progresso guardado.
    iframe.sandbox.add('allow-scripts', 'allow-forms', 'allow-downloads');
    iframe.allow = 'autoplay *; fullscreen *; gamepad *; clipboard-write *';
    iframe.title = 'O seu jogo';
    // Transparente, e não escondido: o navegador não desenha em um quadro escondido.
    iframe.style.cssText = 'position:absolute;top:0;left:0;width:100%;height:100%;border:0';
    this.exibir(false);
    iframe.srcdoc = PARTIDA;

    let carregou = false;
    const aoCarregar = ({ source, data }: MessageEvent): void => {
      if (source !== iframe.contentWindow || data !== 'carreguei') return;
      if (carregou) return this.ouvinte?.({ tipo: 'recarregou' });
      carregou = true;
      iframe.contentWindow?.postMessage(codigo, '*', [canal.port2]);
    };
    addEventListener('message', aoCarregar, { signal: this.fim.signal });
    canal.port1.onmessage = ({ data }: MessageEvent<Noticia>) => {
      this.semNoticias = 0;
      if (data.tipo === 'pulso') this.semPulso = 0;
      if (data.tipo === 'comecou') this.comecou = true;
      this.ouvinte?.(data);
    };
    dono.append(iframe);
  }

  /** Um quadro que já vai carregando as bibliotecas. */
  static async criar(dono: HTMLElement, pecas: Pecas): Promise<Quadro> {
    const [codigo, bibliotecas] = await Promise.all([
      pecas.texto('quadro'),
      pecas.texto('bibliotecas'),
    ]);
    const quadro = new Quadro(dono, codigo);
    quadro.canal.port1.postMessage({ tipo: 'preparar', bibliotecas } satisfies Ordem);
    return quadro;
  }

  /** Se o jogo começou e, há algum tempo, não solta o navegador. */
  get preso(): boolean {
    return this.comecou && this.semPulso >= 4;
  }

  /** Se o teclado está com o jogo. */
  get temFoco(): boolean {
    return document.activeElement === this.iframe;
  }

  /**
   * Entrega o programa, e passa a tomar o pulso do quadro.
   * @param prazo - Quantos milissegundos ele tem para começar.
   */
  rodar(ordem: Extract<Ordem, { tipo: 'rodar' }>, prazo: number): void {
    this.canal.port1.postMessage(ordem);
    // Conta batidas, e não segundos: se a página toda parar um pouco, o jogo não leva a culpa.
    this.relogio = window.setInterval(() => {
      if (document.hidden) return;
      this.semPulso++;
      if (++this.semNoticias * PULSO < (this.comecou ? PACIENCIA : prazo)) return;
      this.ouvinte?.({ tipo: 'travou' });
    }, PULSO);
  }

  /** Mostra o quadro, ou o deixa fora do alcance dos olhos, do mouse e do teclado. */
  exibir(visivel: boolean): void {
    const { iframe } = this;
    iframe.dataset.previa = visivel ? 'atual' : 'reserva';
    iframe.style.opacity = visivel ? '' : '0';
    iframe.style.pointerEvents = visivel ? '' : 'none';
    iframe.inert = !visivel;
    iframe.tabIndex = visivel ? 0 : -1;
  }

  /** Dá o teclado ao jogo. */
  focar(): void {
    this.iframe.focus({ preventScroll: true });
    this.iframe.contentWindow?.focus();
  }

  /** Tira o quadro da página, o que encerra tudo o que rodava nele. */
  descartar(): void {
    this.ouvinte = undefined;
    clearInterval(this.relogio);
    this.fim.abort();
    this.canal.port1.close();
    this.iframe.remove();
  }
}
