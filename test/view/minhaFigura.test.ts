import { expect, it, vi } from 'vitest';

it.each([
  ['cacadora\r\n', 'cacadora'],
  ['dragão', 'heroi'],
])('com %j em minha-figura.txt, o herói usa o sprite %s', async (texto, figura) => {
  const carregar = async (escolha: string) => {
    vi.resetModules();
    vi.doMock('../../data/minha-figura.txt?raw', () => ({ default: escolha }));
    return (await import('../../src/navegador/carregarSprites')).carregarSprites();
  };
  const nossos = await carregar('');
  expect(nossos.get('heroi')).not.toEqual(nossos.get('cacadora'));
  expect((await carregar(texto)).get('heroi')).toEqual(nossos.get(figura));
});
