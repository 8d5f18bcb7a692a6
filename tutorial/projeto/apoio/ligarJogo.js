import { resolve } from 'node:path';
import { createServer } from 'vite';
import { acharErro } from './acharErro.js';
import { capituloAtual } from './bagagem.js';
import { textosDeDados } from './textosDeDados.js';
import { TRADUCOES } from './traducoes.js';

const ESTILO =
  'position:fixed;inset:0;z-index:9;overflow:auto;padding:8vmin;' +
  'background:#15111e;color:#f1e9da;font:18px/1.5 system-ui,sans-serif';

/**
 * @param {string} titulo
 * @param {string} erro
 */
const aviso = (titulo, erro) => `
  <div role="alert" style="${ESTILO}">
    <h1 style="color:#ffc94a">${titulo}</h1>
    <pre style="padding:1em;border-left:4px solid #ff8088;background:#2a253a;white-space:pre-wrap">${erro
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')}</pre>
    <p>Nada se perdeu. Corrija o arquivo e salve: esta página se atualiza sozinha.</p>
  </div>`;

// Sem isto, um erro com o jogo já rodando só apareceria no console do navegador.
const VIGIA_DE_ERROS = `
  for (const evento of ['error', 'unhandledrejection']) {
    addEventListener(evento, ({ message, error, reason }) => {
      if (document.querySelector('body > [role=alert]')) return;
      document.body.insertAdjacentHTML('afterbegin', ${JSON.stringify(aviso('O jogo parou no meio do caminho', ''))});
      const pilha = String((error ?? reason)?.stack).match(/\\w+[.]ts\\b/g) ?? [];
      const arquivos = [...new Set(pilha)].slice(0, 4).join(', chamado por ');
      const queixa = String(message ?? reason);
      const traducao = ${JSON.stringify(Object.entries(TRADUCOES))}.find(([t]) => queixa.match(t));
      const partes = [queixa, traducao?.[1], arquivos && 'Aconteceu em ' + arquivos + '.'];
      document.querySelector('body > [role=alert] pre').textContent =
        partes.filter(Boolean).join('\\n\\n');
    });
  }`;

/**
 * Quando o código tem um erro, mostra o erro no lugar do jogo.
 * @type {import('vite').Plugin}
 */
const mostrarErros = {
  name: 'mostrar-erros',
  transformIndexHtml: {
    order: 'pre',
    handler() {
      const erro = acharErro();
      if (!erro) return [{ tag: 'script', children: VIGIA_DE_ERROS, injectTo: 'head' }];
      return `<!doctype html><html lang="pt-BR"><head><meta charset="utf-8">
        <link rel="icon" href="data:,"><title>Um erro no código</title></head>
        <body>${aviso('O computador não entendeu uma parte', erro)}</body></html>`;
    },
  },
  configureServer({ watcher }) {
    watcher.add(process.cwd());
  },
  // A página de erro não importa arquivo nenhum, então o Vite sozinho não a recarregaria.
  hotUpdate({ modules, timestamp }) {
    const { moduleGraph, hot } = this.environment;
    for (const modulo of modules) moduleGraph.invalidateModule(modulo, new Set(), timestamp, true);
    hot.send({ type: 'full-reload' });
    return [];
  },
};

/** Serve o jogo neste computador, e recarrega a página a cada arquivo salvo. */
export async function ligarJogo() {
  const servidor = await createServer({
    configFile: false,
    root: resolve('src/navegador'),
    cacheDir: resolve('.vite'),
    logLevel: 'silent',
    plugins: [mostrarErros, textosDeDados],
    server: {
      fs: { allow: [process.cwd()] },
      // Um editor pode salvar em duas etapas: espera o arquivo ficar inteiro antes de recarregar.
      watch: {
        ignored: ['**/.vite/**', '**/copias/**', '**/.troca-*/**'],
        awaitWriteFinish: { stabilityThreshold: 80, pollInterval: 20 },
      },
    },
  });
  await servidor.listen();
  const jogo = capituloAtual()?.jogo;
  const endereco = `${servidor.resolvedUrls?.local[0]}${jogo ? `#jogo=${jogo}` : ''}`;
  console.log(`O jogo está ligado. Abra no navegador: ${endereco}`);
  console.log('Deixe esta janela aberta. Para desligar, aperte Ctrl+C.');
}
