import { expect, it } from 'vitest';
import { mover } from '../../../ferramentas/capitulos/edicao/mover';

it('no código, mover corrige os caminhos de arquivos, e não os outros textos que se parecem com eles', () => {
  const caminhos = (subir: string) => `import { a } from '${subir}dados/a';
export * from '${subir}dados/a';
await import('${subir}dados/a');
import.meta.glob<string>(['${subir}dados/*.ts', '!${subir}dados/a.ts']);
new URL('${subir}dados/a.ts', import.meta.url);
`;
  const outros = `link.href = '../dados/';
const endereco = \`../\${pagina}\`;
const molde = \`
import { a } from '../dados/a';\`;
`;
  const antes = new Map([
    ['dados/a.ts', ''],
    ['site/b.ts', caminhos('../') + outros],
  ]);
  const depois = mover(antes, new Map([['site/', 'fundo/site/']]));
  expect(depois.get('fundo/site/b.ts')).toBe(caminhos('../../') + outros);
});
