import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { lugar } from '../../ferramentas/capitulos/Capitulo';
import { lerCapitulos } from '../../ferramentas/capitulos/lerCapitulos';
import { RAIZ } from '../../ferramentas/sistema/arquivos';

const eslint = new ESLint({ cwd: RAIZ });

/** Um arquivo no meio de um capítulo segue as mesmas regras dos que chegam prontos. */
async function queixas(arquivo: string, texto: string) {
  const filePath = `tutorial/capitulos/00/fornecidos/${arquivo}`;
  const [{ messages }] = await eslint.lintText(texto, { filePath });
  return messages.map(({ line, ruleId }) => `${arquivo}, linha ${line}: ${ruleId}`);
}

it('o código de cada passo, que só existe nos blocos, passa no ESLint', async () => {
  expect(await queixas('a.ts', 'export const a: any = 1;')).toHaveLength(1);
  const falhas: string[] = [];
  for (const { nome, passos, solucao } of lerCapitulos()) {
    for (const passo of [...passos, solucao]) {
      for (const [arquivo, texto] of passo.mudancas) {
        if (!texto || !arquivo.endsWith('.ts') || arquivo.startsWith('test/')) continue;
        const onde = lugar(nome, passo.nome);
        falhas.push(...(await queixas(arquivo, texto)).map((queixa) => `${onde}: ${queixa}`));
      }
    }
  }
  expect(falhas).toEqual([]);
});
