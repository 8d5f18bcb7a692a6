// A porta de entrada de todo `npm run`: instala o que faltar e só então roda o TAREFA.ts desta pasta.
// É JavaScript puro porque, em um clone novo, ainda não há quem entenda TypeScript.
import { fileURLToPath } from 'node:url';
import { instalarSePreciso, nodeServe } from './instalacao.js';

const raiz = fileURLToPath(new URL('../..', import.meta.url));
const [tarefa] = process.argv.splice(2, 1);

if (!nodeServe(process.versions.node)) {
  console.error(
    `O Node ${process.versions.node} é antigo demais. Instale o 20.19, ou o 22.13 em diante.`,
  );
  process.exit(1);
}

process.chdir(raiz);
if (!instalarSePreciso(raiz)) {
  console.error('Não foi possível instalar as dependências. Confira a internet e tente de novo.');
  process.exit(1);
}

// Quando alguém encerra o npm, o shell que ele abriu morre sem avisar este processo.
const pai = process.ppid;
setInterval(() => process.ppid !== pai && process.kill(process.pid, 'SIGTERM'), 500).unref();

const { register } = await import('tsx/esm/api');
register();
await import(`./${tarefa}.ts`);
