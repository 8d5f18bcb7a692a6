/** Quantos casos sortear. Com WUMBOSS_AMOSTRA=5, um teste sorteia cinco vezes mais. */
export function amostra(casos: number): number {
  return casos * Math.max(1, Math.floor(Number(process.env.WUMBOSS_AMOSTRA)) || 1);
}
