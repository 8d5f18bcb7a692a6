/** As cores do que a cena desenha por conta própria. São as de `data/sprites/paleta.txt`. */
export const CORES = {
  contorno: '#15111e',
  pedra: '#727795',
  prata: '#d2dbe4',
  branco: '#fff8ec',
  vinho: '#842342',
  vermelho: '#d63c46',
  laranja: '#f28236',
  ouro: '#ffc94a',
  verde: '#6dbb4c',
  limao: '#c2e96a',
  azul: '#84deee',
  lilas: '#b06cd0',
  rosa: '#f794b4',
} as const;
