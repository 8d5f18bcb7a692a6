import { VERIFICACAO_DO_CAPITULO, VERIFICACAO_DO_DESAFIO } from '../capitulos/Capitulo';
import type { Bateria } from '../progresso/caderno/Caderno';

/** O que se pode conferir: uma das nossas baterias, ou só os testes que a pessoa escreveu. */
export type Assunto = Bateria | 'testes';

const MEUS_TESTES = 'test/**/*.test.ts';

/** Os mesmos arquivos que `npm test` e `npm run desafio` rodam no projeto baixado. */
export const TESTES: Record<Assunto, string[]> = {
  capitulo: [VERIFICACAO_DO_CAPITULO, MEUS_TESTES],
  desafio: [VERIFICACAO_DO_DESAFIO],
  testes: [MEUS_TESTES],
};
