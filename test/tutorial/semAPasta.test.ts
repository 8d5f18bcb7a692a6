import { expect, it } from 'vitest';
import { semAPasta } from '../../ferramentas/capitulos/programaEmMemoria';

it('a mensagem do compilador sai igual em uma pasta com acentos', () => {
  const tipo = String.raw`import("C:/Jo\u00E3o/tutorial/em-memoria/12/model/Vetor").Vetor`;
  expect(semAPasta(`'${tipo}' e '${tipo}'`)).toBe(
    `'import("model/Vetor").Vetor' e 'import("model/Vetor").Vetor'`,
  );
});
