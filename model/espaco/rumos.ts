import { Vetor } from './Vetor';

/** O cateto maior de um triângulo retângulo de hipotenusa 1, quando o menor mede 0,5. */
const LONGO = Math.sqrt(3) / 2;

/**
 * Para onde uma nave pode apontar: doze setas de tamanho 1, como as horas de um relógio, a partir
 * do leste. É uma tabela porque cada navegador arredonda o seno e o cosseno de um jeito.
 */
export const RUMOS: readonly Vetor[] = [
  new Vetor(1, 0), // leste
  new Vetor(LONGO, 0.5),
  new Vetor(0.5, LONGO),
  new Vetor(0, 1), // sul
  new Vetor(-0.5, LONGO),
  new Vetor(-LONGO, 0.5),
  new Vetor(-1, 0), // oeste
  new Vetor(-LONGO, -0.5),
  new Vetor(-0.5, -LONGO),
  new Vetor(0, -1), // norte
  new Vetor(0.5, -LONGO),
  new Vetor(LONGO, -0.5),
];
