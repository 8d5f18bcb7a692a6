import { injectable, preDestroy } from 'inversify';
import type { ZZFX } from 'zzfx';
import { parametrosDe, type Nota } from './Nota';

const GESTOS = ['keydown', 'pointerup'];
const AMOSTRAS_POR_SEGUNDO = 44_100;
/** O mesmo efeito não toca duas vezes neste intervalo, em ms: dez passos juntos seriam um estouro. */
const INTERVALO = 60;
/** Uma saída de áudio aberta gasta processador até em silêncio. Depois destes ms, ela descansa. */
const DESCANSO = 4000;

/** O alto-falante da página. Não conhece nenhum jogo: só toca os efeitos que lhe pedem. */
@injectable()
export class Som {
  private calado = false;
  private descanso: number | undefined;
  private sintetizador: typeof ZZFX | undefined;
  private readonly ondas = new Map<readonly Nota[], number[]>();
  private readonly ultimaVez = new Map<readonly Nota[], number>();
  private readonly tocando = new Set<AudioBufferSourceNode>();

  /** O navegador só libera o áudio depois de um gesto, então o sintetizador espera por um. */
  constructor() {
    for (const gesto of GESTOS) addEventListener(gesto, this.ligar, true);
  }

  /** Se está em silêncio. Ficar mudo corta também o que já estava tocando. */
  get mudo(): boolean {
    return this.calado;
  }

  set mudo(mudo: boolean) {
    this.calado = mudo;
    if (mudo) this.calar();
  }

  /** Toca um efeito. Antes do primeiro gesto, ou em um computador sem áudio, não faz nada. */
  tocar(efeito: readonly Nota[]): void {
    const agora = performance.now();
    const recente = agora - (this.ultimaVez.get(efeito) ?? -Infinity) < INTERVALO;
    if (this.calado || recente || !this.sintetizador) return;
    this.despertar(this.sintetizador.audioContext);
    this.ultimaVez.set(efeito, agora);

    const onda = this.ondas.get(efeito) ?? misturar(efeito, this.sintetizador);
    this.ondas.set(efeito, onda);
    const fonte = this.sintetizador.playSamples([onda]);
    this.tocando.add(fonte);
    fonte.onended = () => this.tocando.delete(fonte);
  }

  /** Corta o que estiver tocando. */
  calar(): void {
    for (const fonte of this.tocando) fonte.stop();
    this.tocando.clear();
  }

  /** Desliga o som de vez. */
  @preDestroy()
  encerrar(): void {
    this.calar();
    for (const gesto of GESTOS) removeEventListener(gesto, this.ligar, true);
  }

  private despertar(saida: AudioContext): void {
    if (saida.state !== 'running') saida.resume().catch(() => this.calar());
    clearTimeout(this.descanso);
    this.descanso = window.setTimeout(() => void saida.suspend(), DESCANSO);
  }

  private readonly ligar = async (): Promise<void> => {
    // Teclas como Esc e Shift não contam como gesto.
    if (this.calado || this.sintetizador || navigator.userActivation?.hasBeenActive === false)
      return;
    try {
      const { ZZFX: sintetizador } = await import('zzfx');
      // Só vale depois que o navegador libera: antes, os sons fariam fila e sairiam todos juntos.
      await sintetizador.audioContext.resume();
      this.sintetizador = sintetizador;
      this.despertar(sintetizador.audioContext);
    } catch {
      // Sem áudio, o jogo segue em silêncio: tudo o que se ouve também aparece na tela.
    }
  };
}

/** Soma as notas em uma onda só, cada uma no seu momento. */
function misturar(efeito: readonly Nota[], sintetizador: typeof ZZFX): number[] {
  const onda: number[] = [];
  for (const nota of efeito) {
    const inicio = Math.round((nota.inicio ?? 0) * AMOSTRAS_POR_SEGUNDO);
    while (onda.length < inicio) onda.push(0);
    sintetizador.buildSamples(...parametrosDe(nota)).forEach((amostra, i) => {
      onda[inicio + i] = (onda[inicio + i] ?? 0) + amostra;
    });
  }
  return onda;
}
