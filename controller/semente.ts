import { simplificar } from '../model/nucleo/simplificar';

/** Na frente de uma semente, pede que ela valha letra por letra: `=Tatu 427`. */
const AO_PE_DA_LETRA = '=';
const SEPARADORES = /[\s\p{Dash}_]+/gu;
const INVISIVEIS = /\p{Format}/gu;

/**
 * A semente que alguém quis dizer ao digitar este texto. `Tatu 427`, `TATU427` e `tatú–427` são
 * todas `tatu-427`: quem copia da lousa cai na mesma caverna que o resto da turma.
 */
export function lerSemente(digitada: string): string {
  if (digitada.startsWith(AO_PE_DA_LETRA)) return digitada.slice(1);
  // O NFKD troca "º" por "o" e "ª" por "a". Muita gente digita o sinal de grau no lugar do "º".
  const letras = simplificar(simplificar(digitada).normalize('NFKD')).replaceAll('°', 'o');
  const partes = letras.replace(INVISIVEIS, '').split(SEPARADORES);
  const semente = partes
    .filter(Boolean)
    .join('-')
    // Só entre dois números um traço faz diferença: 1-11 não é 11-1.
    .replace(/(\d-(?=\d))|-/g, '$1')
    // As sementes que o jogo sorteia têm um traço entre o nome e o número.
    .replace(/(\p{Letter})(\d)/gu, '$1-$2')
    .replace(/^dia-(\d{4})-?(\d\d)-?(\d\d)$/, 'dia-$1-$2-$3');
  return semente || '-';
}

/** O que é preciso digitar para chegar a esta semente. A de um jogo salvo pode ser qualquer texto. */
export function escreverSemente(semente: string): string {
  return lerSemente(semente) === semente ? semente : AO_PE_DA_LETRA + semente;
}
