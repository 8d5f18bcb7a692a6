import type { Acao } from '../../../model/wumboss/Acao';
import { teclaPermitida } from '../../entrada/teclas/Teclas';
import { codigoDaTecla } from '../entrada/atalhosDoSubmundo';

const LETRAS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Começa como um código de tecla, mas nenhuma tecla o tem: `Keyg`, `KeyÇ`, `Digit10`. */
const INVENTADO = /^(Key(?![A-Z]$)|Digit(?!\d$)|Arrow(?!(Up|Down|Left|Right)$))/;

/** Quem já tem teclas. */
interface Dono {
  readonly nome?: string;
  readonly teclas: readonly string[];
}

/** Como ficaram as ações que pedem uma tecla. */
export interface Partilha {
  /** As que ficaram com ela. */
  readonly atendidas: readonly Acao[];
  /** Para cada uma das outras, o que houve e como resolver. */
  readonly queixas: readonly string[];
}

/** Dá a cada ação a tecla que ela declara, se essa tecla existe e ainda não tem dono. */
export function repartirTeclas(acoes: readonly Acao[], doJogo: readonly Dono[]): Partilha {
  const donos = new Map(doJogo.flatMap(({ nome, teclas }) => teclas.map((uma) => [uma, nome])));
  const atendidas: Acao[] = [];
  const problemas: string[] = [];
  for (const acao of acoes) {
    if (!acao.tecla) continue;
    const codigo = codigoDaTecla(acao.tecla);
    const pedido = `A classe ${acao.constructor.name} pede a tecla "${acao.tecla}"`;
    if (donos.has(codigo)) problemas.push(`${pedido}, que já é a de "${donos.get(codigo)}".`);
    else if (INVENTADO.test(codigo) || !teclaPermitida(codigo)) {
      problemas.push(`${pedido}, que não é uma letra nem o código de uma tecla que o jogo ouça.`);
    } else {
      donos.set(codigo, acao.verbo);
      atendidas.push(acao);
    }
  }
  const livres = LETRAS.filter((letra) => !donos.has(codigoDaTecla(letra))).join(', ');
  const remedio = livres
    ? `Troque o campo "tecla" por uma das livres: ${livres}.`
    : 'Já não há letra livre: tire o campo "tecla", ou use um código como "Comma".';
  return { atendidas, queixas: problemas.map((problema) => `${problema} ${remedio}`) };
}
