import type { Folha } from './Caderno';
import { concluiuSozinha } from './placares';

/** Em que pé alguém está em um capítulo que começou. */
export interface Situacao {
  readonly estado: 'começado' | 'concluído com a solução' | 'concluído' | 'concluído com desafio';
  /** Ela passou nas verificações com o código dela. */
  readonly sozinha: boolean;
  /** Ela pôs uma solução no editor, mesmo que a tenha desfeito. */
  readonly usouSolucao: boolean;
  /** Tudo isso em poucas palavras, como "começado, usou a solução". */
  readonly frase: string;
}

/** O que o índice e a página da turma dizem de um capítulo. */
export function situacaoDe({ placares, solucoesUsadas }: Folha): Situacao {
  const sozinha = concluiuSozinha(placares.capitulo);
  const usouSolucao = solucoesUsadas.length > 0;
  if (!sozinha && placares.capitulo?.concluidoEm) {
    const estado = 'concluído com a solução';
    return { estado, sozinha, usouSolucao: true, frase: estado };
  }
  const concluido = concluiuSozinha(placares.desafio) ? 'concluído com desafio' : 'concluído';
  const estado = sozinha ? concluido : 'começado';
  const qual = solucoesUsadas.join() === 'desafio' ? 'a solução do desafio' : 'a solução';
  return { estado, sozinha, usouSolucao, frase: usouSolucao ? `${estado}, usou ${qual}` : estado };
}
