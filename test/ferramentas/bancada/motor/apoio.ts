import { ler, RAIZ } from '../../../../ferramentas/sistema/arquivos';
import type { Tempo } from '../../../../ferramentas/bancada/motor/execucao/Cronometro';
import { rodarTestes } from '../../../../ferramentas/bancada/motor/testes/rodarTestes';
import { falarPortugues } from '../../../../ferramentas/bancada/motor/mensagens/falarPortugues';
import { Tradutor } from '../../../../ferramentas/bancada/motor/traducao/Tradutor';

falarPortugues();

export const opcoes = JSON.parse(ler(RAIZ, 'tsconfig.json')).compilerOptions;

export const tradutor = new Tradutor({
  opcoes,
  bibliotecas: [],
  fontes: { '@fontsource/a.woff2': 'data:font/woff2;base64,AA' },
});

export const projeto = (arquivos: Record<string, string>) => new Map(Object.entries(arquivos));

/** Um relógio em que cada olhada custa 10 ms, e em que o navegador nunca respira. */
export function tempoDeMentira(): Tempo {
  let gasto = 0;
  return { ler: () => ({ trecho: 1, gasto: (gasto += 10), memoria: 0 }) };
}

export function testar(arquivos: Record<string, string>, tempo = tempoDeMentira()) {
  return rodarTestes(tradutor.testes(projeto(arquivos), ['verificacoes/*.test.ts']), {}, tempo);
}

/** Roda `jogo.ts` como parte de uma verificação. Ele pode usar `expect` sem importá-lo. */
export async function rodar(codigo: string, outros = {}, tempo = tempoDeMentira()) {
  const verificacao = `import { it } from 'vitest'; it('roda', () => import('../jogo'));`;
  const jogo = `${codigo}\nimport { expect } from 'vitest';`;
  const arquivos = { ...outros, 'jogo.ts': jogo, 'verificacoes/a.test.ts': verificacao };
  const [teste] = await testar(arquivos, tempo);
  return teste!;
}
