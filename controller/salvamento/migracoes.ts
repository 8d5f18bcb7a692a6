import { danificado } from '../../model/nucleo/erros/ErroDeSalvamento';

/** Reescreve um jogo salvo, ainda não conferido, no formato da versão seguinte. */
export type Migracao = (dados: Record<string, unknown>) => Record<string, unknown>;

/** A primeira leva da versão 1 à 2; a segunda, da 2 à 3... Nunca se tira uma daqui. */
export const MIGRACOES: readonly Migracao[] = [];

/** Traz um jogo salvo da versão em que foi escrito até a atual. */
export function migrar(
  dados: Record<string, unknown>,
  versao: number,
  migracoes: readonly Migracao[] = MIGRACOES,
): Record<string, unknown> {
  try {
    return migracoes.slice(versao - 1).reduce((atuais, migracao) => migracao(atuais), dados);
  } catch {
    throw danificado(`ele não segue o formato da versão ${versao}`);
  }
}
