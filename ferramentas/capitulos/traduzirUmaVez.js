// Este arquivo é lido pelo Vitest das verificações, e por isso é JavaScript puro.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Cada estado do projeto tem uma pasta numerada, e quase todos os arquivos se repetem de uma para
 * outra. Com isto, o Vite traduz cada um só na primeira pasta em que ele aparece.
 * @returns {import('vite').Plugin}
 */
export function traduzirUmaVez() {
  /** @type {Map<string, { pasta: string, traducao: import('vite').TransformResult }>} */
  const prontas = new Map();
  return {
    name: 'traduzir-uma-vez',
    configureServer({ environments: { ssr }, config: { root } }) {
      const traduzir = ssr.transformRequest.bind(ssr);
      ssr.transformRequest = async (url) => {
        const [, pasta, arquivo] = /^(\/\d+\/)(.+\.ts)$/.exec(url) ?? [];
        if (!pasta || !existsSync(join(root, url))) return traduzir(url);
        const texto = readFileSync(join(root, url), 'utf8');
        // A tradução de quem procura arquivos depende de quais existem.
        if (/import\.meta\.glob|import\(/.test(texto)) return traduzir(url);

        const chave = `${arquivo}\n${texto}`;
        const pronta = prontas.get(chave);
        if (pronta) {
          const code = pronta.traducao.code.replaceAll(`"${pronta.pasta}`, `"${pasta}`);
          return { code, map: null };
        }
        const traducao = await traduzir(url);
        // Um import que não achou o seu arquivo aqui pode achá-lo em outra pasta.
        if (traducao?.deps?.every((outro) => !outro.startsWith('.'))) {
          prontas.set(chave, { pasta, traducao: { ...traducao } });
        }
        return traducao;
      };
    },
  };
}
