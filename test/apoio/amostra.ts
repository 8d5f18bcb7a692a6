/** Se quem está rodando é o `npm run test:completo`. */
export const COMPLETO = process.env.WUMBOSS_TESTE === 'completo';

/** Quantos casos sortear: poucos no dia a dia, e todos no `npm run test:completo`. */
export function amostra(poucos: number, todos: number): number {
  return COMPLETO ? todos : poucos;
}
