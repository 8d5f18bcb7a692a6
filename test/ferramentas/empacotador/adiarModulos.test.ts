import { expect, it } from 'vitest';
import { adiar } from '../../../ferramentas/empacotador/adiarModulos';

const IMPORTACAO = "import * as robo from './robo';\n";
const ADIADO = 'const ROBO = new Adiado(robo);\n';

it('a importação dada a um Adiado vira um import(), e as outras ficam', () => {
  const outra = "import * as v from 'valibot';\n";
  expect(adiar(outra + IMPORTACAO + ADIADO)).toBe(
    `${outra}const robo = () => import('./robo');\n${ADIADO}`,
  );
});

it('um módulo que o arquivo também usa sem esperar não é adiado', () => {
  const codigo = `${IMPORTACAO}${ADIADO}robo.andar();`;
  expect(adiar(codigo)).toBe(codigo);
});
