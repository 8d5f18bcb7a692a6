import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aplicarDiff } from '../../../ferramentas/capitulos/blocos';
import { desenhistaDeBlocos } from '../../../ferramentas/site/tutorial/desenharBlocos';
import { escreverDiff } from '../../../ferramentas/capitulos/escreverBlocos';

describe('um bloco diff', () => {
  it('aplica os trechos em ordem', () => {
    expect(aplicarDiff('a\nb\nc\n', ' a\n+x\n@@\n-c\n+y\n')).toBe('a\nx\nb\ny\n');
  });

  it('é recusado se cabe em dois lugares, ou se tem uma linha sem sinal', () => {
    expect(() => aplicarDiff('}\n}\n', ' }\n+x\n')).toThrow('aparece 2 vezes');
    expect(() => aplicarDiff('a\n', 'a\n+x\n')).toThrow('não começa com');
  });

  it('sai sem ambiguidade mesmo de arquivos cheios de linhas repetidas', () => {
    const arquivo = fc
      .array(fc.constantFrom('}', '', 'a();', '  b();', '@@', '-1'), {
        minLength: 1,
        maxLength: 30,
      })
      .map((linhas) => `${linhas.join('\n')}\n`);
    fc.assert(
      fc.property(arquivo, arquivo, (antes, depois) => {
        fc.pre(antes !== depois);
        expect(aplicarDiff(antes, escreverDiff(antes, depois)!)).toBe(depois);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('na página, um bloco', () => {
  const desenhar = (abertura: string, conteudo: string) =>
    desenhistaDeBlocos(new Map([['a.ts', 'um();\ndois();\n']]))(abertura, conteudo);

  it('diz o arquivo e o lugar, e copia só as linhas novas, sem os sinais', () => {
    const html = desenhar('diff arquivo=a.ts', ' um();\n-dois();\n+tres("<b>");\n');
    expect(html).toContain('No arquivo <code>a.ts</code>');
    expect(html).toContain('Perto da linha 2');
    expect(html).toContain('data-copiar="tres(&#34;&#60;b&#62;&#34;);\n"');
  });

  it('distingue criar, trocar e apagar', () => {
    expect(desenhar('ts arquivo=b.ts', 'x;\n')).toContain('Crie o arquivo');
    expect(desenhar('ts arquivo=a.ts', 'x;\n')).toContain('Troque tudo');
    expect(desenhar('text apagar=a.ts', '')).toContain('Apague o arquivo');
  });
});
