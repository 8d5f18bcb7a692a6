/** Os códigos com que um terminal troca a cor das letras. */
const CODIGOS = {
  normal: '0',
  forte: '1',
  apagado: '90',
  vermelho: '31',
  verde: '32',
  amarelo: '33',
  azul: '36',
  roxo: '35',
  alarme: '1;97;41',
};

/** Acha, em um texto, qualquer um desses códigos. */
export const TROCA_DE_COR = new RegExp(`(\u001b\\[(?:${Object.values(CODIGOS).join('|')})m)`);

/** Uma cor de terminal. Ela só reforça: tudo o que diz também está escrito. */
export type Cor = keyof typeof CODIGOS;

/** Dá cor a um texto. */
export type Pintar = (texto: string, cor: Cor) => string;

/** Pinta para um terminal. */
export const comCores: Pintar = (texto, cor) =>
  cor === 'normal' ? texto : `\u001b[${CODIGOS[cor]}m${texto}\u001b[0m`;

/** Deixa o texto como está, para arquivos e outros programas. */
export const semCores: Pintar = (texto) => texto;
