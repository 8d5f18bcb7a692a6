import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { ler, listar, RAIZ } from '../../ferramentas/sistema/arquivos';
import { avisoDeNavegador, EXIGENCIAS } from '../../ferramentas/site/navegadorAntigo';

/** O que falta ao Chrome 109 ou ao Firefox 115, os últimos do Windows 7, ou ao mínimo prometido. */
const NOVO_DEMAIS = {
  css: /:has\(|color-mix\(|light-dark\(|oklch\(|@starting-style|@scope|@container|@property|subgrid|:popover-open|anchor-name|\dr?lh\b/,
  ts: /[^\w.]:has\(|\w:has\(|\.(toSorted|toReversed|toSpliced|with|checkVisibility|showPopover|isWellFormed)\(|(Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|URL\.(canParse|parse)|AbortSignal\.any|Intl\.Segmenter|new (Dec|C)ompressionStream|\.(aria[A-Z]\w+|role) = /,
};

it('o código que chega ao navegador não usa nada novo demais para um laboratório antigo', () => {
  const pastas = [
    ...['model', 'controller', 'view', 'src'],
    ...'bancada criar laboratorio mapas oficina pessoas progresso site/recursos turma'
      .split(' ')
      .map((nome) => `ferramentas/${nome}`),
  ];
  const achados = pastas.flatMap((pasta) =>
    listar(join(RAIZ, pasta)).flatMap((nome) => {
      const proibido = Object.entries(NOVO_DEMAIS).find(([tipo]) => nome.endsWith(`.${tipo}`))?.[1];
      const achado = proibido?.exec(ler(RAIZ, pasta, nome).replace(/\/\*[\s\S]*?\*\//g, ''));
      return achado ? [`${pasta}/${nome}: ${achado[0]}`] : [];
    }),
  );
  expect(achados).toEqual([]);
});

describe.each(Object.entries(EXIGENCIAS))('a exigência de %s', (_nome, exigencia) => {
  const { chrome, firefox, safari } = exigencia;

  /** Roda o aviso em um navegador de mentira, e devolve o que ele pôs na página. */
  function abrir(preparo: string): string {
    let escrito = '';
    const escrever = (...partes: string[]) => (escrito += partes.at(-1));
    const body = { insertAdjacentHTML: escrever };
    const document = { write: escrever, querySelector: () => null, body, replaceChildren() {} };
    const script = avisoDeNavegador('A página', exigencia).replace(/<\/?script>/g, '');
    const globais = { document, window: {}, HTMLDialogElement: {} };
    runInNewContext(`${preparo};${script};window.onload?.()`, globais);
    return escrito;
  }

  it('deixa passar um navegador atual, e barra um antigo com uma explicação', () => {
    expect(abrir('')).toBe('');
    const escrito = abrir(
      'delete [].__proto__.at, delete [].__proto__.findLast, delete document.replaceChildren',
    );
    expect(escrito).toContain("script-src 'none'");
    expect(escrito).toContain(
      `A página precisa do Chrome ou do Edge ${chrome}, do Firefox ${firefox}`,
    );
  });

  it('está no manual', () => {
    expect(ler(RAIZ, 'docs/instalacao.md').replace(/ +/g, ' ')).toContain(
      `| ${chrome} | ${firefox} | ${safari} |`,
    );
  });
});
