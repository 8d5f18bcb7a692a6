/** Em que ponto da aventura fica a sala que está sendo construída. Os sorteios levam isso em conta. */
export interface Etapa {
  /** 1 na sala inicial, 2 na seguinte, e assim por diante. */
  readonly profundidade: number;
  /** O maior ataque que o herói pode ter conseguido antes de chegar aqui. */
  readonly ataque: number;
}
