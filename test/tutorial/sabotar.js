// Carregado com `node --import`, estraga a enésima operação que muda o disco.
// FALHA=SIGKILL:7 mata o processo na sétima; FALHA=ENOSPC:7 a faz falhar com esse código.
// No lugar do número, vale um caminho: é a primeira operação sobre ele.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const [codigo, vez] = process.env.FALHA.split(':');
let operacoes = 0;

for (const nome of ['mkdtempSync', 'writeFileSync', 'renameSync', 'unlinkSync']) {
  const original = fs[nome];
  fs[nome] = (path, ...resto) => {
    if (++operacoes !== Number(vez) && path !== vez) return original(path, ...resto);
    if (nome === 'writeFileSync') original(path, resto[0].slice(0, resto[0].length / 2));
    if (codigo === 'SIGKILL') process.kill(process.pid, codigo);
    throw Object.assign(new Error(codigo), { code: codigo, path });
  };
}
syncBuiltinESMExports();
