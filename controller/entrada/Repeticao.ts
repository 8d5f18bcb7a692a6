/** O menor tempo entre dois passos de uma tecla segurada, em milissegundos. */
const INTERVALO = 110;
/** Uma repetição que esperou mais que isto na fila do navegador é de uma tecla talvez já solta. */
const ATRASO_MAXIMO = 80;

/** Decide o que fazer com uma tecla segurada. Um toque novo vale sempre; a repetição, nem sempre. */
export class Repeticao {
  private segurada: string | undefined;
  private ultimoPasso = 0;

  /** Diz se este aperto de tecla deve virar um comando. */
  aceita(
    { code, repeat, timeStamp }: Pick<KeyboardEvent, 'code' | 'repeat' | 'timeStamp'>,
    podeRepetir: boolean,
    agora = performance.now(),
  ): boolean {
    if (repeat) {
      // Depois de parar diante de um perigo, só um toque novo faz o herói seguir.
      if (code !== this.segurada || !podeRepetir) this.segurada = undefined;
      const foraDeHora =
        timeStamp - this.ultimoPasso < INTERVALO || agora - timeStamp > ATRASO_MAXIMO;
      if (!this.segurada || foraDeHora) return false;
    }
    this.segurada = code;
    this.ultimoPasso = timeStamp;
    return true;
  }
}
