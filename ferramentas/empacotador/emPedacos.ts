import type { Plugin, Rolldown } from 'vite';
import { jogoDoModulo, MOTOR, repartir } from './repartir';

/**
 * Vai no HTML, antes do script principal. Cada pedaço, ao chegar, só se apresenta em `pedacos`; ele
 * roda quando alguém o exige, e a essa altura os que ele importa já chegaram também.
 */
const CARREGADOR = `
const baixados = { [PRINCIPAL]: true };
const prontos = {};
const baixar = (nome) => baixados[nome] ||= new Promise((chegou, falhou) => {
  const script = document.createElement('script');
  script.src = 'recursos/' + nome;
  script.onload = chegou;
  script.onerror = () => {
    delete baixados[nome];
    falhou(new Error('Uma parte do jogo não chegou. Confira a rede, e recarregue a página.'));
  };
  document.head.append(script);
});
const exigir = (nome) => {
  if (!prontos[nome]) pedacos[nome](exigir, (prontos[nome] = {}), trazer);
  return prontos[nome];
};
const precisos = (nome) => PRECISOS[NOMES.indexOf(nome)].map((numero) => NOMES[numero]);
const trazer = (nome) => Promise.all(precisos(nome).map(baixar)).then(() => exigir(nome));
self.pedacos = { abrir: () => trazer(PRINCIPAL) };
const jogo = new URLSearchParams(location.hash.slice(1)).get('jogo');
const logo = Object.hasOwn(JOGOS, jogo) ? JOGOS[jogo] : PRINCIPAL;
for (const nome of precisos(logo)) Promise.resolve(baixar(nome)).catch(() => {});
`;

/** Como um `import()` sai em CommonJS, que supõe todos os arquivos à mão. */
const IMPORT_DINAMICO = /Promise\.resolve\(\)\.then\(\(\) => require\(("[^"]+")\)\)/g;

/** Pede ao Chrome que compile o script inteiro enquanto ele chega, fora da linha de execução da página. */
const COMPILAR_JA = '//# allFunctionsCalledOnLoad\n';

/** O id do jogo que um pedaço traz, se ele traz um. */
function jogoDe({ moduleIds }: Rolldown.OutputChunk): string | undefined {
  return moduleIds.map(jogoDoModulo).find(Boolean);
}

function nomeDe(arquivo: string): string {
  return `./${arquivo.split('/').at(-1)}`;
}

function pedacosDe(saida: Rolldown.OutputBundle = {}): Rolldown.OutputChunk[] {
  return Object.values(saida).filter((item) => item.type === 'chunk');
}

/**
 * Divide a página do jogo em um script para cada `import()`. Em `file://` não há módulos, e por
 * isso os pedaços são scripts clássicos, escritos como CommonJS, e a página traz quem os carrega.
 * Ela pede de uma vez o script principal, o motor e o jogo do endereço.
 */
export function emPedacos(): Plugin {
  return {
    name: 'em-pedacos',
    enforce: 'post',
    config: () => ({
      build: {
        rolldownOptions: {
          checks: { bundlerTimings: false },
          output: {
            format: 'cjs',
            strict: true,
            codeSplitting: {
              groups: [{ name: repartir, debugName: 'repartir' }],
              includeDependenciesRecursively: false,
            },
            // Do Excalibur, um jogo só chama uma parte: compilá-lo inteiro custaria mais do que poupa.
            postBanner: ({ name }) => (name === MOTOR ? '' : COMPILAR_JA),
          },
        },
      },
    }),
    renderChunk(codigo, { fileName, isEntry }) {
      const nome = JSON.stringify(nomeDe(fileName));
      // O nome é estranho para nenhuma função do jogo tomar o lugar dele.
      const corpo = codigo.replace(IMPORT_DINAMICO, '__trazerPedaco($1)');
      // Entre parênteses, a função é compilada de uma vez, enquanto o arquivo ainda chega.
      const pedaco = `pedacos[${nome}] = (function (require, exports, __trazerPedaco) {\n${corpo}\n});`;
      return isEntry ? `${pedaco}pedacos.abrir();` : pedaco;
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle }) =>
        html.replace(/<script [^>]*src=/, (principal) => carregador(pedacosDe(bundle)) + principal),
    },
  };
}

/** O script que carrega os pedaços, com a tabela de quem precisa de quem. */
function carregador(pedacos: readonly Rolldown.OutputChunk[]): string {
  const arquivos = pedacos.map(({ fileName }) => fileName);
  const precisos = arquivos.map((_arquivo, numero) => {
    const todos = new Set([numero]);
    for (const um of todos)
      pedacos[um]?.imports.forEach((outro) => todos.add(arquivos.indexOf(outro)));
    return [...todos];
  });
  const jogos = pedacos.filter(jogoDe).map((um) => [jogoDe(um), nomeDe(um.fileName)]);
  const principal = pedacos.find(({ isEntry }) => isEntry)?.fileName ?? '';
  return `<script>{
const PRINCIPAL = ${JSON.stringify(nomeDe(principal))};
const NOMES = ${JSON.stringify(arquivos.map(nomeDe))};
const PRECISOS = ${JSON.stringify(precisos)};
const JOGOS = ${JSON.stringify(Object.fromEntries(jogos))};${CARREGADOR}}</script>`;
}
