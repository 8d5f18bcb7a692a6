/** O nome de quem caiu no buraco. No tutorial, cada pessoa guarda aqui o que escolheu. */
export const nome = 'Herói';
