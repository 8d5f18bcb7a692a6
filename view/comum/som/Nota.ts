/** As formas de onda, da mais macia à mais áspera. */
const ONDAS = ['seno', 'triangulo', 'serra'] as const;

/** Um som simples. Um efeito sonoro é uma lista de notas. */
export interface Nota {
  /** A altura, em hertz: 440 é o lá. */
  readonly hertz: number;
  /** Quantos segundos ela leva para sumir. */
  readonly duracao: number;
  /** Quantos segundos depois do começo do efeito ela entra. */
  readonly inicio?: number;
  /** De 0 a 1. */
  readonly volume?: number;
  /** O timbre. Se faltar, é `triangulo`. */
  readonly onda?: (typeof ONDAS)[number];
  /** Positivo, ela vai ficando aguda; negativo, grave. */
  readonly deslize?: number;
  /** Quanto de chiado. Com 5 ou mais, já é só barulho. */
  readonly ruido?: number;
}

/** Traduz uma nota para a lista de números, sem nomes, que o zzfx espera. */
export function parametrosDe(nota: Nota): number[] {
  const { hertz, duracao, volume = 1, onda = 'triangulo', deslize = 0, ruido = 0 } = nota;
  const envelope = [0.005, duracao * 0.2, duracao * 0.8];
  const parametros = [volume, 0, hertz, ...envelope, ONDAS.indexOf(onda), 1, deslize];
  // O último número corta os agudos, que cansam o ouvido em uma sala com trinta computadores.
  return [...parametros, 0, 0, 0, 0, ruido, 0, 0, 0, 1, 0, 0, -1600];
}

/** Notas iguais, uma depois da outra. */
export function melodia(alturas: readonly number[], passo: number, volume = 0.6): Nota[] {
  return alturas.map((hertz, i) => {
    const duracao = passo * (i === alturas.length - 1 ? 4 : 1.6);
    return { hertz, inicio: i * passo, duracao, volume };
  });
}
