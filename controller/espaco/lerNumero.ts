import type { Lugar, Revisao } from '../arquivos/Revisao';
import { citar } from '../palavras';

/** Uma palavra do arquivo, com o lugar em que foi digitada. */
export interface Palavra extends Lugar {
  /** O que está escrito. */
  readonly texto: string;
}

/** Um número que o arquivo pode trazer, e os limites dele. */
export type Faixa = readonly [nome: string, minimo: number, maximo: number];

const NUMERO = /^[+-]?(\d+([.,]\d+|\.)?|[.,]\d+)(e[+-]?\d+)?$/i;
/** `6.000` e `6,000` são seis ou seis mil, conforme o país de quem escreveu. */
const TALVEZ_MILHAR = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const COM_MILHARES = /^[+-]?\d{1,3}([.,]\d{3})+[.,]\d+$/;

/** Lê um número, com ponto ou vírgula decimal. Se ele não serve, anota o erro e devolve `NaN`. */
export function lerNumero(
  palavra: Palavra,
  [nome, minimo, maximo]: Faixa,
  revisao: Revisao,
): number {
  const recusar = (causa: string): number => {
    revisao.erro(palavra, `Em "${nome}", ${citar(palavra.texto)} ${causa}`);
    return NaN;
  };
  const cabe = (valor: number): boolean => valor >= minimo && valor <= maximo;
  // Editores de texto e páginas da internet trocam o hífen por traços mais bonitos.
  const texto = palavra.texto.replace(/[−–]/g, '-');

  if (COM_MILHARES.test(texto))
    return recusar('tem separador de milhar. Escreva como 9000 ou 9e3.');
  if (/\d[,;]$|;/.test(texto))
    return recusar('tem pontuação sobrando. Separe os valores só com espaços.');
  if (!NUMERO.test(texto)) return recusar('não é um número. Escreva como 16, 4.8, 4,8 ou 9e9.');

  const valor = Number(texto.replace(',', '.'));
  const milhar = Number(texto.replace(/[.,]/, ''));
  if (TALVEZ_MILHAR.test(texto) && cabe(milhar)) {
    const decimal = Number.isInteger(valor) ? valor : `${texto}0`;
    return recusar(
      `é ambíguo: o separador pode ser decimal ou de milhar. Escreva ${decimal} ou ${milhar}.`,
    );
  }
  if (cabe(valor)) return valor;
  return recusar(
    `está fora dos limites. Use de ${escreverNumero(minimo)} a ${escreverNumero(maximo)}.`,
  );
}

/** Escreve um número de um jeito que {@link lerNumero} lê de volta sem dúvidas. */
export function escreverNumero(valor: number): string {
  if (Math.abs(valor) >= 1e6) return valor.toExponential().replace('+', '');
  return TALVEZ_MILHAR.test(String(valor)) ? `${valor}0` : String(valor);
}
