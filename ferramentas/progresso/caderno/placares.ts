// O que conta como concluído. Uma conclusão com o código da pessoa fica para sempre; uma com a
// solução só dura enquanto a solução está no código.
import { agora, type Codigo, type Folha, type Placar } from './Caderno';

type Placares = Folha['placares'];

/** Diz se a pessoa concluiu o exercício com o código dela. */
export function concluiuSozinha(placar: Placar | undefined): boolean {
  return placar?.concluidoEm !== undefined && !placar.comSolucao;
}

/** O placar depois de mais uma verificação do código. */
export function pontuar(folha: Folha, exercicio: string, passaram: number, total: number): Placar {
  const antigo = folha.placares[exercicio];
  const placar = { ...antigo, passaram, total, data: agora() };
  if (!passou(placar) || concluiuSozinha(antigo)) return placar;
  return concluir(placar, folha.codigo.solucoes.includes(exercicio));
}

/** Diz se todas as verificações passaram, da última vez. */
export function passou(placar: Placar | undefined): boolean {
  return !!placar?.total && placar.passaram === placar.total;
}

/** Os placares depois que o código é trocado por outro, em que passavam tantas verificações. */
export function placaresPara(placares: Placares, codigo: Codigo, passaram: number): Placares {
  const rever = (exercicio: string, antigo: Placar): Placar => {
    const ehDoCapitulo = exercicio === 'capitulo';
    const placar = ehDoCapitulo
      ? { ...antigo, passaram: Math.min(passaram, antigo.total) }
      : antigo;
    if (concluiuSozinha(placar)) return placar;
    if (!codigo.solucoes.includes(exercicio)) return semConclusao(placar);
    return passou(placar) && !placar.concluidoEm ? concluir(placar, true) : placar;
  };
  return Object.fromEntries(Object.entries(placares).map(([nome, um]) => [nome, rever(nome, um)]));
}

/** O placar de um código, com a conclusão que a pessoa conseguiu em outro lugar, se for melhor. */
export function somarConclusao(placar: Placar, { concluidoEm, comSolucao }: Placar): Placar {
  if (!concluidoEm) return placar;
  if (comSolucao) return placar.concluidoEm ? placar : { ...placar, concluidoEm, comSolucao };
  if (concluiuSozinha(placar) && (placar.concluidoEm ?? '') <= concluidoEm) return placar;
  return { ...semConclusao(placar), concluidoEm };
}

/** Só o último resultado. */
export function semConclusao({ passaram, total, data }: Placar): Placar {
  return { passaram, total, data };
}

function concluir(placar: Placar, comSolucao: boolean): Placar {
  if (!comSolucao) return { ...semConclusao(placar), concluidoEm: placar.data };
  return { concluidoEm: placar.data, ...placar, comSolucao };
}
