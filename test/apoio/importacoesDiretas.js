/** Onde ficam os laços que os testes repetem milhões de vezes. */
const PASTAS = /\/(model|controller|salvamento)\/.*\.ts$/;
const IMPORTACAO = /^import \{([^}\n]+)\} from (["']\.[^"'?]*["']);$/gm;

/**
 * O Vitest troca cada uso de um nome importado pela chamada de um `get`, o que deixa o modelo bem
 * mais lento que no jogo. Este plugin guarda os nomes em constantes, uma vez só. O sentido do
 * código não muda, porque o projeto não tem ciclos de importação nem `export let`.
 *
 * @returns {import('vite').Plugin}
 */
export function importacoesDiretas() {
  return {
    name: 'importacoes-diretas',
    enforce: 'post',
    transform(codigo, id) {
      if (!PASTAS.test(id) || id.includes('/node_modules/')) return undefined;
      /** @type {(linha: string, nomes: string, origem: string, posicao: number) => string} */
      const trocar = (_linha, nomes, origem, posicao) =>
        `import * as __m${posicao} from ${origem}; ` +
        `const {${nomes.replaceAll(' as ', ': ')}} = __m${posicao};`;
      // Nenhuma linha muda de lugar: o mapa do código-fonte continua valendo.
      return { code: codigo.replace(IMPORTACAO, trocar), map: null };
    },
  };
}
