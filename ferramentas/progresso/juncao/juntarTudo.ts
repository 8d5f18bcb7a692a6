import { contar, listar } from '../../../view/comum/texto/frases';
import type { Caderno } from '../caderno/Caderno';
import { juntarCadernos } from './juntarCadernos';
import { juntarCriacoes } from './juntarCriacoes';

/** Um caderno que recebeu outro, e o que contar à pessoa sobre isso, uma frase por item. */
export interface Juntado {
  /** O mesmo de antes, se não veio nada. */
  readonly caderno: Caderno;
  readonly recebidos: readonly string[];
  readonly conflitos: readonly string[];
}

/** De onde vem o outro caderno, e o nome que ganha a versão que sai de um conflito. */
const ORIGENS = {
  arquivo: { onde: 'nos dois computadores', motivo: 'A outra versão, de quando abri um progresso' },
  aba: { onde: 'em duas abas', motivo: 'A versão da outra aba' },
};

/** Junta dois cadernos da mesma pessoa: os capítulos, as entidades e os mapas. Nada se perde. */
export function juntarTudo(meu: Caderno, outro: Caderno, origem: keyof typeof ORIGENS): Juntado {
  const { onde, motivo } = ORIGENS[origem];
  const capitulos = juntarCadernos(meu, outro, { motivo, ficaOMeu: origem === 'aba' });
  const { criacoes, laboratorio, mapas } = juntarCriacoes(meu.criacoes, outro.criacoes, motivo);
  const data = [meu.data, outro.data].sort().at(-1) ?? meu.data;
  const caderno =
    criacoes === meu.criacoes ? capitulos.caderno : { ...capitulos.caderno, data, criacoes };

  const recebidos = [
    frase(capitulos.recebidos, (quais, um) => `${um ? 'Capítulo' : 'Capítulos'} ${quais}.`),
    frase(laboratorio.recebidos, (quais) => `No laboratório: ${quais}.`),
    frase(mapas.recebidos, (quais, um) => `${um ? 'Mapa' : 'Mapas'}: ${quais}.`),
  ];
  const fica = origem === 'aba' ? 'Uma versão ficou no editor' : 'Ficou a versão mais nova';
  const mudou = (um: boolean): string => `${um ? 'mudou' : 'mudaram'} ${onde}`;
  const conflitos = [
    frase(
      capitulos.conflitos,
      (quais, um) =>
        `${um ? 'O capítulo' : 'Os capítulos'} ${quais} ${mudou(um)}. ${fica}, e a outra está entre as cópias do capítulo, em Recomeçar.`,
    ),
    frase(
      laboratorio.conflitos,
      (quais, um) =>
        `No laboratório, ${quais} ${mudou(um)}. Ficou a versão mais nova, e a outra está na Lixeira.`,
    ),
    frase(
      mapas.conflitos,
      (quais, um) =>
        `${um ? 'O mapa' : 'Os mapas'} ${quais} ${mudou(um)}. As duas versões estão em Meus mapas.`,
    ),
  ];
  return { caderno, recebidos: recebidos.flat(), conflitos: conflitos.flat() };
}

const MAIS_CITADOS = 30;

function frase(
  itens: readonly (string | number)[],
  escrever: (quais: string, um: boolean) => string,
): string[] {
  if (itens.length === 0) return [];
  const citados = itens.slice(0, MAIS_CITADOS).map(String);
  const resto = itens.length - citados.length;
  if (resto > 0) citados.push(`mais ${contar(resto, 'outro')}`);
  return [escrever(listar(citados), itens.length === 1)];
}
