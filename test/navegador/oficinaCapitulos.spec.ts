import { temCodigo } from '../../tutorial/montagem/Capitulo';
import { lerCapitulos } from '../../tutorial/montagem/lerCapitulos';
import { abrirOficina, seguirOsQuadros, verificar } from './aprendiz';
import { expect, test } from './apoio';

test.describe.configure({ mode: 'parallel' });

// O capítulo 1 é digitado, tecla por tecla, em oficinaEditor.spec.ts.
for (const { nome } of lerCapitulos().filter((c) => temCodigo(c) && c.numero !== 1)) {
  test(`na oficina, ${nome} falha no começo e passa depois dos quadros`, async ({ page, site }) => {
    await abrirOficina(page, site, nome, false);
    // Pelas verificações, e não por um erro de compilação.
    await expect(await verificar(page, 'falhou')).toContainText('Ainda não');
    await seguirOsQuadros(page);
    await verificar(page, 'passou');
    await expect(page.locator('.trilha i:not(.feito)')).toHaveCount(0);
  });
}
