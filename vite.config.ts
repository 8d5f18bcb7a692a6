import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { textosDeDados } from './tutorial/projeto/apoio/textosDeDados.js';

/**
 * Os navegadores mais velhos para os quais o código é traduzido. A tradução só muda a escrita, e não
 * traz os recursos que faltam: o mínimo de cada página está em ferramentas/site/navegadorAntigo.ts.
 */
export const NAVEGADORES = ['chrome87', 'edge88', 'firefox78', 'safari14'];

/** O jogo salvo chama pelo nome as classes que uma entidade guarda. O das funções pode encurtar. */
const NOMES = { class: true, function: false };

/**
 * Faz uma página abrir com dois cliques. Em `file://` o navegador recusa módulos e tudo o que
 * leva `crossorigin`, então o código vira um único script clássico, com endereços relativos.
 */
export function paginaClassica(): Plugin {
  return {
    name: 'pagina-classica',
    apply: 'build',
    config: () => ({
      base: './',
      build: {
        target: NAVEGADORES,
        assetsDir: 'recursos',
        cssCodeSplit: false,
        modulePreload: false,
        reportCompressedSize: false,
        chunkSizeWarningLimit: 2000,
        rolldownOptions: {
          output: {
            format: 'iife',
            keepNames: true,
            minify: {
              mangle: { keepNames: NOMES },
              compress: { keepNames: NOMES, target: NAVEGADORES },
            },
          },
          // O auxiliar de import() do Vite cita import.meta, mas em um script só ele não o usa.
          transform: { define: { 'import.meta': '{}' } },
        },
      },
    }),
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        html.replaceAll('<script type="module"', '<script defer').replaceAll(' crossorigin', ''),
    },
  };
}

const caminho = (relativo: string): string => fileURLToPath(new URL(relativo, import.meta.url));

// A página do jogo. O resto do site é montado por ferramentas/construcao/construir.ts.
export default defineConfig({
  root: caminho('src/navegador'),
  publicDir: false,
  plugins: [
    paginaClassica(),
    textosDeDados,
    {
      // O Vite só vigia a pasta da página; sem isto, não veria uma entidade ou um sprite novo.
      name: 'vigiar-arquivos-novos',
      configureServer: ({ watcher }) => void watcher.add([caminho('model'), caminho('data')]),
    },
  ],
  // O Inversify já traz a versão leve, que basta ao jogo. Sem isto, a página levaria as duas.
  resolve: { alias: [{ find: /^reflect-metadata$/, replacement: 'reflect-metadata/lite' }] },
  server: { fs: { allow: [caminho('.')] } },
  build: { outDir: caminho('dist/site/jogar'), emptyOutDir: true },
});
