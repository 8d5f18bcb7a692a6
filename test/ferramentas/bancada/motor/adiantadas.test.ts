import { expect, it } from 'vitest';
import { Tradutor } from '../../../../ferramentas/bancada/motor/traducao/Tradutor';

it('o que a construção traduziu só é usado enquanto o arquivo tem o mesmo nome e o mesmo texto', () => {
  const arredores = { opcoes: {}, bibliotecas: [], fontes: {} };
  const publicado = new Map([
    ['a.ts', "import './b';\nimport.meta.glob('./*.txt');"],
    ['b.ts', 'export const b: number = 1;'],
  ]);
  const adiantadas = JSON.parse(JSON.stringify(new Tradutor(arredores).adiantar(publicado)));
  const traduzir = (projeto, resto = {}) =>
    new Tradutor({ ...arredores, ...resto }).testes(projeto, ['*.ts']).modulos;
  expect(traduzir(publicado, { adiantadas })).toEqual(traduzir(publicado));

  for (const traducao of Object.values<{ codigo: string }>(adiantadas)) traducao.codigo = 'pronto';
  const meu = new Map(publicado)
    .set('c.ts', publicado.get('b.ts'))
    .set('b.ts', 'export const b: number = 2;');
  const modulos = traduzir(meu, { adiantadas });
  expect(modulos['a.ts'].codigo).toBe('pronto');
  expect(modulos['b.ts'].codigo).toContain('b = 2');
  expect(modulos['c.ts'].codigo).toContain('b = 1');
});
