import type { Plugin } from 'vite';

const IMPORTACAO = /^import \* as (\w+) from ('[^']+');/gm;

/**
 * Tira do script principal cada módulo que um arquivo importa só para dar a `new Adiado(…)`: a
 * importação vira um `import()`. Se o arquivo o usa de outro jeito também, ela fica como está.
 */
export function adiarModulos(): Plugin {
  return {
    name: 'adiar-modulos',
    enforce: 'pre',
    transform: {
      filter: { code: 'new Adiado(' },
      handler: (codigo) => ({ code: adiar(codigo), map: null }),
    },
  };
}

/** O código de um arquivo, com as importações adiadas. Nenhuma linha muda de lugar. */
export function adiar(codigo: string): string {
  return codigo.replace(IMPORTACAO, (importacao, nome: string, caminho: string) => {
    const adiada = codigo.includes(`new Adiado(${nome})`);
    const usadaJa = new RegExp(`(?<![\\w./])${nome}\\.\\w`).test(codigo);
    return adiada && !usadaJa ? `const ${nome} = () => import(${caminho});` : importacao;
  });
}
