import { RELATOR, type Relator } from '../../../controller/wumboss/avisarDosDefeitos';
import type { Extensao } from '../Extensao';

/** Mostra o erro de um gancho como qualquer outro, mas fora da jogada, para não interrompê-la. */
export const instalar: Extensao = (_pagina, { raiz }) => {
  raiz.bind<Relator>(RELATOR).toConstantValue((erro) =>
    queueMicrotask(() => {
      throw erro;
    }),
  );
};
