// Todo comando do projeto passa por aqui: instala as ferramentas, se faltarem, e faz o pedido.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const [maior = 0, menor = 0] = process.versions.node.split('.').map(Number);
if (!(maior > 22 || (maior === 22 && menor >= 12) || (maior === 20 && menor >= 19))) {
  console.error(`O seu Node.js é o ${process.versions.node}. Instale o mais novo, de nodejs.org.`);
  process.exit(1);
}

const [pedido = 'jogo', ...palavras] = process.argv.slice(2);

// Isto só troca arquivos, e funciona antes de qualquer instalação.
try {
  (await import('./troca.js')).desfazerInterrompidas();
  if (pedido === 'mudar')
    terminar((await import('./mudarDeCapitulo.js')).mudarDeCapitulo(palavras));
  if (pedido === 'prontos') terminar((await import('./trazerProntos.js')).trazerProntos(palavras));
} catch (erro) {
  console.error((await import('./explicarFalha.js')).explicarFalha(erro));
  terminar(false);
}

// Se node_modules é um atalho, a pasta é de outro projeto, e instalar apagaria pacotes dele.
const emprestada = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink();

// O npm só grava este arquivo quando a instalação chega ao fim.
if (!emprestada && !existsSync('node_modules/.package-lock.json')) {
  console.log('Baixando as ferramentas. Isto só acontece na primeira vez…');
  const comando = 'npm install --include=dev --no-audit --no-fund --loglevel=error';
  if (spawnSync(comando, { shell: true, stdio: 'inherit' }).status !== 0) {
    console.error('Não foi possível baixar as ferramentas. Confira a internet e tente de novo.');
    process.exit(1);
  }
}

if (pedido === 'jogo') await (await import('./ligarJogo.js')).ligarJogo();
else if (pedido === 'levar') terminar(await (await import('./levar.js')).levar());
else if (pedido === 'api') terminar(await (await import('./documentar.js')).documentar());
else terminar(await (await import('./conferir.js')).conferir(pedido));

/** @param {boolean} deuCerto */
function terminar(deuCerto) {
  process.exit(deuCerto ? 0 : 1);
}
