/** O jeito de o computador jogar. Os tempos são em tiques. */
export interface Nivel {
  /** O adjetivo que aparece na tela. */
  readonly nome: string;
  /** De quanto em quanto tempo ele olha em volta e muda de ideia. */
  readonly reflexo: number;
  /** O mínimo que ele espera entre dois tiros. */
  readonly recarga: number;
  /** A que distância do alvo um tiro pode passar, e ainda lhe parecer bom. */
  readonly desleixo: number;
  /** De cada 100 olhadas, em quantas ele repara nos tiros que vêm vindo. */
  readonly atencao: number;
}

/** Os níveis do computador, do mais manso ao mais bravo. */
export const NIVEIS = {
  manso: { nome: 'manso', reflexo: 30, recarga: 130, desleixo: 9, atencao: 0 },
  arisco: { nome: 'arisco', reflexo: 18, recarga: 70, desleixo: 5, atencao: 40 },
  feroz: { nome: 'feroz', reflexo: 6, recarga: 24, desleixo: 2.5, atencao: 100 },
} satisfies Record<string, Nivel>;
