import { agora, type Codigo, type CopiaGuardada, type Folha } from './Caderno';
import { mesmasDiferencas } from './diferencas';

/** Quantas cópias um capítulo guarda do que a pessoa não escreveu, como um começo ou a solução. */
const MAXIMO_DE_COPIAS_NOSSAS = 5;

/** Diz se os dois têm os mesmos arquivos. */
export function mesmoCodigo(um: Codigo, outro: Codigo): boolean {
  return um.edicao === outro.edicao && mesmasDiferencas(um.arquivos, outro.arquivos);
}

/** Uma cópia do código da folha, do jeito que ele está. */
export function copiar({ codigo, placares }: Folha, motivo: string, data = agora()): CopiaGuardada {
  return { motivo, data, codigo, passaram: placares.capitulo?.passaram ?? 0 };
}

/**
 * Tira as cópias repetidas e as mais velhas das nossas. O que a pessoa escreveu nunca sai, e nem a
 * primeira da lista, que é a de Voltar atrás.
 */
export function arrumarCopias(copias: readonly CopiaGuardada[]): CopiaGuardada[] {
  const guardadas: CopiaGuardada[] = [];
  for (const copia of copias) {
    const { codigo } = copia;
    const repetida = guardadas.some(
      ({ codigo: outro }) => mesmoCodigo(outro, codigo) && (outro.escrito || !codigo.escrito),
    );
    const nossas = guardadas.filter((outra) => !outra.codigo.escrito).length;
    if (!repetida && (codigo.escrito || nossas < MAXIMO_DE_COPIAS_NOSSAS)) guardadas.push(copia);
  }
  return guardadas;
}
