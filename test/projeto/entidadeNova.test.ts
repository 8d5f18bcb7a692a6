import { expect, it } from 'vitest';
import { ler, RAIZ } from '../../ferramentas/sistema/arquivos';
import { ferramenta } from '../../ferramentas/sistema/processos';
import { copiaDoProjeto } from '../apoio/copiaDoProjeto';

it('o inimigo do manual e um comando novo, em um arquivo cada e mais nada, entram no jogo', () => {
  const [, codigo] = /```ts\n(import [^`]*class Morcego[^`]*)```/.exec(
    ler(RAIZ, 'docs/entidades.md'),
  )!;
  // Quem seguiu o manual já tem um Morcego: o do teste ganha outro id e outro símbolo.
  const classe = codigo
    .replace("id: 'morcego'", "id: 'cobaia'")
    .replace("simbolo: 'b'", "simbolo: '§'");
  const node = copiaDoProjeto({
    'model/wumboss/entidades/inimigos/Cobaia.ts': classe,
    'src/cli/comandos/saudar.ts': `import { escrever } from '../Terminal';
      export const subcomando = { nome: 'saudar', descricao: '', argumentos: [], opcoes: {}, exemplos: [],
        executar: (_pedido, { saida }) => (escrever(saida, 'Olá'), 0) };`,
    'sala.csv': 'P,P,P,P,P\nP,@,V,§,P\nP,P,P,P,P\n',
  });
  expect(node([ferramenta('typescript-nativo', 'tsc'), '-p', 'model']).stdout).toBe('');
  expect(
    node([ferramenta('tsx'), 'ferramentas/construcao/construir.ts', '--partes', 'cli']).status,
  ).toBe(0);
  expect(node(['dist/cli/wumboss.js', 'saudar']).stdout).toBe('Olá\n');
  const jogar = (opcoes: string[], comandos = '') =>
    JSON.parse(node(['dist/cli/wumboss.js', 'jogar', '--json', ...opcoes], comandos).stdout)
      .entidades;

  expect(jogar(['--mapa', 'sala.csv'], 'esperar\nesperar\n')).toEqual([
    { tipo: 'heroi', x: 1, y: 1, vida: 8 },
    { tipo: 'cobaia', x: 2, y: 1, vida: 2 },
  ]);
  const sementes = Array.from({ length: 60 }, (_, i) => `nova-${i}`);
  expect(sementes.some((s) => jogar(['--semente', s]).some(({ tipo }) => tipo === 'cobaia'))).toBe(
    true,
  );
});
