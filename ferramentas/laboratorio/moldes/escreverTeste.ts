import { ACOES, type Roteiro } from './Molde';

/** Onde fica o teste de uma classe, que está neste arquivo. */
export function testeDe(classe: string, arquivo: string): string {
  return `test/${arquivo.startsWith(ACOES) ? 'acoes' : 'entidades'}/${classe}.test.ts`;
}

/** O arquivo de testes de uma classe. Ele roda igual no laboratório e no Vitest. */
export function escreverTeste(roteiro: Roteiro, classe: string, arquivo: string): string {
  const { legenda, fileira, pedido, casos } = roteiro;
  const simbolo = fileira.includes('X') ? `const { simbolo } = ${classe}.ficha;\n` : '';
  const parede = 'P'.repeat(fileira.length + 2);
  const its = Object.entries(casos).map(
    ([frase, corpo]) => `it('${frase}', () => {
  const { ${corpo.includes('enviar(') ? 'jogo, enviar' : 'jogo'} } = comecar();

${recuar(corpo, 2)}
});`,
  );
  const usaAClasse = [simbolo, pedido, ...its].join().match(new RegExp(`[ ({]${classe}[.()]`));
  const daClasse = `import { ${classe} } from '../../${arquivo.replace(/\.ts$/, '')}';\n`;

  return `import { describe, expect, it } from 'vitest';
${usaAClasse ? daClasse : ''}import { criarPartida, type PartidaAberta } from '../../src/biblioteca';

// ${legenda}
${simbolo}const sala = \`
  ${parede}
  P${fileira.replace('X', '${simbolo}')}P
  ${parede}\`;

describe('${classe}', () => {
${recuar(its.join('\n\n'), 2)}
});

/** Uma partida nova. No jogo, um erro da sua classe vira só um aviso; aqui, reprova o teste. */
function comecar(): PartidaAberta {
  const partida = criarPartida({ ${pedido ? `sala, ${pedido}` : 'sala'} });
  partida.observar('falhou', ({ erro }) => {
    throw erro.cause;
  });
  return partida;
}
`;
}

/** O texto com este tanto de espaços a mais em cada linha que não está vazia. */
export function recuar(texto: string, espacos: number): string {
  return texto.replace(/^(?=.)/gm, ' '.repeat(espacos));
}
