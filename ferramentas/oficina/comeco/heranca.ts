import type { Projeto } from '../../bancada/projeto/Projeto';
import { idDoCapitulo, soOlhou, type Caderno, type Folha } from '../../progresso/caderno/Caderno';
import { expandir } from '../../progresso/caderno/diferencas';
import { carimboDaOrigem, edicaoDe } from '../../progresso/caderno/edicoes';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';
import type { Origem } from './toques';

/** O que um capítulo tem para passar adiante. O `capitulo` é a edição em que ele foi feito. */
export interface Heranca extends Origem {
  /** O projeto da última vez em que passou nas verificações. */
  readonly aprovados: Projeto | undefined;
  /** O código saiu da solução, e não das mãos da pessoa. */
  readonly daSolucao: boolean;
  /** Os arquivos nossos que aquela edição tinha, e a de hoje não tem mais. */
  readonly aposentados: readonly string[];
  readonly carimbo: string;
}

/** @param hoje - O mesmo capítulo no tutorial de hoje, se ele ainda existe. */
export function herancaDe(folha: Folha, hoje: CapituloSemTexto | undefined): Heranca {
  const { arquivos, aprovados, solucoes } = folha.codigo;
  const capitulo = { ...edicaoDe(folha), numero: hoje?.numero ?? folha.numero };
  const nossos = [...capitulo.inicio.keys(), ...capitulo.fim.keys()];
  return {
    capitulo,
    arquivos: expandir(capitulo, arquivos),
    aprovados: aprovados && expandir(capitulo, aprovados),
    terminou: aprovados !== undefined,
    daSolucao: solucoes.length > 0,
    aposentados: nossos.filter((nome) => hoje && !hoje.inicio.has(nome) && !hoje.fim.has(nome)),
    carimbo: carimboDaOrigem(folha),
  };
}

/** O trabalho mais adiantado entre os que vêm antes deste capítulo. */
export function acharHeranca(
  caderno: Caderno,
  destino: CapituloSemTexto,
  todos: readonly CapituloSemTexto[],
): Heranca | undefined {
  const feitos = Object.entries(caderno.capitulos).map(([id, folha]) => {
    const hoje = todos.find(({ nome }) => idDoCapitulo(nome) === id);
    return { folha, hoje, numero: hoje?.numero ?? folha.numero };
  });
  const ultimo = feitos
    .filter(({ folha, numero }) => numero < destino.numero && !soOlhou(folha))
    .sort((a, b) => a.numero - b.numero)
    .at(-1);
  return ultimo && herancaDe(ultimo.folha, ultimo.hoje);
}
