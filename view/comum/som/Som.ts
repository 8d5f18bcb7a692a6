import { injectable, preDestroy } from 'inversify';
import type { ZZFX } from 'zzfx';
import { parametrosDe, type Nota } from './Nota';

const GESTOS = ['keydown', 'pointerup'];
const AMOSTRAS_POR_SEGUNDO = 44_100;
/** O mesmo efeito não toca duas vezes neste intervalo, em ms: dez passos juntos seriam um estouro. */
const INTERVALO = 60;
/** Uma saída de áudio aberta gasta processador até em silêncio. Depois destes ms, ela descansa. */
const DESCANSO = 4000;

/** Um trecho que se repete sem parar. */
export interface Musica {
  /** As notas, cada uma com o seu `inicio`. */
  readonly notas: readonly Nota[];
  /** Quanto dura uma volta. O que ainda estiver soando no fim dela continua na seguinte. */
  readonly segundos: number;
}

/** O alto-falante da página. Não conhece nenhum jogo: só toca os efeitos que lhe pedem. */
@injectable()
export class Som {
  private calado = false;
  private musica: Musica | undefined;
  private toada: AudioBufferSourceNode | undefined;
  private descanso: number | undefined;
  private sintetizador: typeof ZZFX | undefined;
  private readonly ondas = new Map<readonly Nota[], number[]>();
  private readonly ultimaVez = new Map<readonly Nota[], number>();
  private readonly estreias = new Set<readonly Nota[]>();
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

    if (this.ondas.has(efeito)) return this.soar(efeito, this.sintetizador);
    // Calcular a onda, na primeira vez, atrasaria a imagem da jogada. Ela sai antes.
    const { sintetizador, estreias } = this;
    estreias.add(efeito);
    requestAnimationFrame(() =>
      setTimeout(() => estreias.delete(efeito) && this.soar(efeito, sintetizador)),
    );
  }

  /** Põe uma música para tocar em círculo, ou, sem uma, tira a que havia. Repetir o pedido não a reinicia. */
  repetir(musica: Musica | undefined): void {
    if (musica !== this.musica) this.pararMusica();
    this.musica = musica;
    if (!musica || this.toada || this.calado || !this.sintetizador) return;
    const { notas, segundos } = musica;
    const onda = this.ondas.get(notas) ?? enrolar(misturar(notas, this.sintetizador), segundos);
    this.ondas.set(notas, onda);
    this.toada = this.sintetizador.playSamples([onda]);
    this.toada.loop = true;
    this.despertar(this.sintetizador.audioContext);
  }

  /** Corta o que estiver tocando. */
  calar(): void {
    this.pararMusica();
    for (const fonte of this.tocando) fonte.stop();
    this.tocando.clear();
    this.estreias.clear();
  }

  /** Desliga o som de vez. */
  @preDestroy()
  encerrar(): void {
    this.calar();
    for (const gesto of GESTOS) removeEventListener(gesto, this.ligar, true);
  }

  private soar(efeito: readonly Nota[], sintetizador: typeof ZZFX): void {
    const onda = this.ondas.get(efeito) ?? misturar(efeito, sintetizador);
    this.ondas.set(efeito, onda);
    const fonte = sintetizador.playSamples([onda]);
    this.tocando.add(fonte);
    fonte.onended = () => this.tocando.delete(fonte);
  }

  private pararMusica(): void {
    if (!this.toada || !this.sintetizador) return;
    this.toada.stop();
    this.toada = undefined;
    this.despertar(this.sintetizador.audioContext);
  }

  private despertar(saida: AudioContext): void {
    if (saida.state !== 'running') saida.resume().catch(() => this.calar());
    clearTimeout(this.descanso);
    if (!this.toada) this.descanso = window.setTimeout(() => void saida.suspend(), DESCANSO);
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

/** Corta a onda na duração de uma volta, e soma ao começo o que sobrar. */
function enrolar(onda: readonly number[], segundos: number): number[] {
  const volta = Array<number>(Math.round(segundos * AMOSTRAS_POR_SEGUNDO)).fill(0);
  onda.forEach(
    (amostra, i) => (volta[i % volta.length] = (volta[i % volta.length] ?? 0) + amostra),
  );
  return volta;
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
