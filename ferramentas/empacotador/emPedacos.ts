import type { Plugin } from 'vite';

/**
 * Vai no começo do script principal. Cada pedaço, ao chegar, só se apresenta em `pedacos`; ele roda
 * quando alguém o exige, e a essa altura os que ele importa já chegaram também.
 */
const CARREGADOR = `
const pasta = document.currentScript.src;
const baixados = { [PRINCIPAL]: true };
const prontos = {};
const baixar = (nome) => baixados[nome] ||= new Promise((chegou, falhou) => {
  const aviso = 'Uma parte do jogo não chegou. Confira a rede, e recarregue a página.';
  const script = document.createElement('script');
  Object.assign(script, { src: new URL(nome, pasta), onload: chegou, onerror: () => falhou(new Error(aviso)) });
  document.head.append(script);
});
const exigir = (nome) => {
  if (!prontos[nome]) self.pedacos[nome](exigir, (prontos[nome] = {}), trazer);
  return prontos[nome];
};
const trazer = (nome) => Promise.all(PRECISOS[nome].map(baixar)).then(() => exigir(nome));
// O jogo do endereço já vem vindo enquanto o script principal roda. Se falhar, quem avisa é trazer.
const jogo = JOGOS[new URLSearchParams(location.hash.slice(1)).get('jogo')];
for (const nome of PRECISOS[jogo] || []) Promise.resolve(baixar(nome)).catch(() => {});
trazer(PRINCIPAL);
`;

/** Como um `import()` sai em CommonJS, que supõe todos os arquivos à mão. */
const IMPORT_DINAMICO = /Promise\.resolve\(\)\.then\(\(\) => require\(("[^"]+")\)\)/g;

/** O id do jogo que um pedaço traz, se ele é o de um `gabinete.ts`. */
function jogoDe({ facadeModuleId }: { facadeModuleId?: string | null }): string | undefined {
  return /([^/\\]+)[/\\]gabinete\.ts$/.exec(facadeModuleId ?? '')?.[1];
}

/**
 * Divide a página do jogo em um script para cada `import()`. Em `file://` não há módulos, e por
 * isso os pedaços são scripts clássicos, escritos como CommonJS, e a página traz quem os carrega.
 */
export function emPedacos(): Plugin {
  const nomeDe = (arquivo: string): string => `./${arquivo.split('/').at(-1)}`;
  return {
    name: 'em-pedacos',
    enforce: 'post',
    config: () => ({
      build: {
        rolldownOptions: {
          output: {
            format: 'cjs',
            strict: true,
            chunkFileNames: (pedaco) => `recursos/${jogoDe(pedaco) ?? '[name]'}-[hash].js`,
          },
        },
      },
    }),
    renderChunk(codigo, { fileName, isEntry }, _opcoes, { chunks }) {
      const nome = JSON.stringify(nomeDe(fileName));
      const corpo = codigo.replace(IMPORT_DINAMICO, 'trazer($1)');
      // Entre parênteses, a função é compilada de uma vez, enquanto o arquivo ainda chega.
      const pedaco = `(self.pedacos ||= {})[${nome}] = (function (require, exports, trazer) {\n${corpo}\n});`;
      if (!isEntry) return pedaco;

      const comOsImportados = (arquivo: string): string[] => {
        const todos = new Set([arquivo]);
        for (const um of todos) chunks[um]?.imports.forEach((outro) => todos.add(outro));
        return [...todos].map(nomeDe);
      };
      const precisos = Object.keys(chunks).map((um) => [nomeDe(um), comOsImportados(um)]);
      const jogos = Object.values(chunks)
        .filter(jogoDe)
        .map((um) => [jogoDe(um), nomeDe(um.fileName)]);
      return `${pedaco}{
        const PRINCIPAL = ${nome};
        const PRECISOS = ${JSON.stringify(Object.fromEntries(precisos))};
        const JOGOS = ${JSON.stringify(Object.fromEntries(jogos))};
        ${CARREGADOR}
      }`;
    },
  };
}
