// O zzfx não traz tipos. Aqui está só a parte que usamos.
declare module 'zzfx' {
  /** O sintetizador. */
  export const ZZFX: {
    /** A saída de áudio, criada quando o módulo é carregado. */
    readonly audioContext: AudioContext;
    /** Calcula a onda de um som. */
    buildSamples(...parametros: number[]): number[];
    /** Toca ondas já calculadas, uma por canal. */
    playSamples(canais: number[][], volume?: number, velocidade?: number): AudioBufferSourceNode;
  };
}
