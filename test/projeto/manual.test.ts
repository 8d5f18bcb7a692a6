import { expect, it } from 'vitest';
import { lerBlocos } from '../../ferramentas/capitulos/blocos';
import { ler, RAIZ } from '../../ferramentas/sistema/arquivos';
import { ferramenta } from '../../ferramentas/sistema/processos';
import { copiaDoProjeto } from '../apoio/copiaDoProjeto';

// Quem escreveu isto antes de haver `Personagem` não tem de mudar nada.
const DE_ANTES = `
import type { Arma } from './Arma';
import type { Inimigo } from './Inimigo';
import type { Submundo } from './Submundo';

export function golpearOPrimeiro(arma: Arma, jogo: Submundo): void {
  const alvo: Inimigo | undefined = jogo.sala.inimigos[0];
  if (alvo) arma.aoAcertar(alvo, jogo);
}`;

it('os arquivos do manual compilam nas suas pastas, e o teste dele passa', () => {
  const blocos = ['acoes', 'habitantes', 'testar'].flatMap((nome) =>
    lerBlocos(ler(RAIZ, `docs/${nome}.md`)),
  );
  const node = copiaDoProjeto({
    ...Object.fromEntries(
      blocos.filter(({ arquivo }) => arquivo).map(({ arquivo, conteudo }) => [arquivo, conteudo]),
    ),
    'model/wumboss/deAntes.ts': DE_ANTES,
  });
  expect(node([ferramenta('typescript-nativo', 'tsc'), '-p', 'model']).stdout).toBe('');
  const vitest = ['run', 'test/Mascate.test.ts', '--maxWorkers=1', '--reporter=json'];
  expect(JSON.parse(node([ferramenta('vitest'), ...vitest]).stdout)).toMatchObject({
    numTotalTests: 2,
    numPassedTests: 2,
  });
});
