/** Como um corpo começa cada rodada. */
export interface AjustesDoCorpo {
  /** Quanto ele atrai os outros. */
  readonly massa: number;
  /** O raio do círculo que ele ocupa. */
  readonly raio: number;
  /** A posição, a partir do centro do mundo, para a direita. */
  readonly x: number;
  /** A posição, a partir do centro do mundo, para baixo. */
  readonly y: number;
}

/** Como uma nave começa cada rodada. */
export interface AjustesDaNave extends AjustesDoCorpo {
  /** O nome de quem joga com ela. */
  readonly nome: string;
  /** Quanto ela anda para a direita em um tique. */
  readonly vx: number;
  /** Quanto ela anda para baixo em um tique. */
  readonly vy: number;
}

/** Tudo o que um arquivo de ajustes decide. */
export interface Ajustes {
  /** Quantos tiques há em um segundo. */
  readonly tiquesPorSegundo: number;
  /** O tamanho do mundo. */
  readonly mundo: Readonly<Record<'largura' | 'altura', number>>;
  /** O planeta. */
  readonly planeta: AjustesDoCorpo;
  /** As naves, na ordem dos jogadores. */
  readonly naves: readonly [AjustesDaNave, AjustesDaNave];
  /** Como é cada tiro, e quanto tempo ele dura. */
  readonly tiro: Readonly<Record<'massa' | 'raio' | 'segundos', number>>;
}

/** O que vale quando o arquivo de ajustes não diz nada. */
export const AJUSTES_PADRAO: Ajustes = {
  tiquesPorSegundo: 60,
  mundo: { largura: 64, altura: 48 },
  planeta: { massa: 9e9, raio: 4.8, x: 0, y: 0 },
  naves: [
    { nome: 'JOGADOR_1', massa: 5.97e7, raio: 1.6, x: -16, y: -8, vx: 0, vy: 0.158 },
    { nome: 'JOGADOR_2', massa: 5.97e7, raio: 1.6, x: 16, y: 8, vx: 0, vy: -0.158 },
  ],
  tiro: { massa: 6000, raio: 0.3, segundos: 2 },
};
