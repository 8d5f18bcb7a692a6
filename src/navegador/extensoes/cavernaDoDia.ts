import type { Extensao } from '../Extensao';

/** A semente de um dia, no calendário de quem joga: `dia-2027-03-09`. */
export function sementeDoDia(hoje: Date): string {
  const partes = [hoje.getFullYear(), hoje.getMonth() + 1, hoje.getDate()];
  return `dia-${partes.map((parte) => String(parte).padStart(2, '0')).join('-')}`;
}

/** Oferece uma caverna que é a mesma para todo mundo, e muda à meia-noite. */
export const instalar: Extensao = (pagina) => {
  pagina.menus.oferecer(['titulo'], 40, () => ({
    rotulo: 'Caverna do dia',
    fazer: () => pagina.visitar({ semente: sementeDoDia(new Date()), modo: 'classico' }),
  }));
};
