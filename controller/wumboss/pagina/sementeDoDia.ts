/** A semente de um dia, no calendário de quem joga: `dia-2027-03-09`. */
export function sementeDoDia(hoje: Date): string {
  const partes = [hoje.getFullYear(), hoje.getMonth() + 1, hoje.getDate()];
  return `dia-${partes.map((parte) => String(parte).padStart(2, '0')).join('-')}`;
}
