/** A opção de maior nota. No empate, fica a primeira; sem opções, `undefined`. */
export function melhor<T>(opcoes: Iterable<T>, nota: (opcao: T) => number): T | undefined {
  let campea: { opcao: T; nota: number } | undefined;
  for (const opcao of opcoes) {
    const candidata = { opcao, nota: nota(opcao) };
    if (!campea || candidata.nota > campea.nota) campea = candidata;
  }
  return campea?.opcao;
}
