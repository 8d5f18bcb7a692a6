// Um arquivo só seu, para o seu nome.
export const nome = 'Lia';
