import type { Submundo } from '../../model/wumboss/Submundo';

/** Uma frase sobre o momento da partida. */
export function legenda({ situacao, turno, recado }: Submundo): string {
  if (situacao === 'vitoria') return `Você escapou em ${turno} turnos!`;
  if (situacao === 'derrota') return 'Os monstros venceram desta vez.';
  if (recado !== '') return recado;
  return 'Pegue a chave e fuja pela escada!';
}
