const BICHOS = `
  anta arara bagre bode boto cobra coruja cutia ema gato grilo jabuti lobo lontra mico mula
  onca paca pato peba piaba porco pulga quati rato sagui sapo siri tatu tucano urubu vaca
`
  .trim()
  .split(/\s+/);

/** Uma semente nova, curta o bastante para ditar ou escrever na lousa: `tatu-427`. */
export function novaSemente(acaso: () => number = Math.random): string {
  const bicho = BICHOS[Math.floor(acaso() * BICHOS.length)];
  return `${bicho}-${100 + Math.floor(acaso() * 900)}`;
}
