// npm run test:firefox: usa o site inteiro em um Firefox de verdade, pela rede e de uma pasta.
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { criarServidor } from '../terminal/site/criarServidor';
import { Aba } from '../../test/firefox/Aba';
import { comFirefox, procurarFirefox, type Firefox } from '../../test/firefox/comFirefox';
import { PARADAS } from '../../test/firefox/passeio';
import { RAIZ } from '../sistema/arquivos';
import { construirSePreciso } from './partes/partes';
import { desistir, lerOpcoes } from '../sistema/processos';

const NOMES = Object.keys(PARADAS).join();
const USO = `npm run test:firefox -- [--modos http,arquivo] [--paradas ${NOMES}] [--dist PASTA]`;
const opcoes = lerOpcoes(
  {
    options: {
      modos: { type: 'string', default: 'http,arquivo' },
      paradas: { type: 'string', default: NOMES },
      dist: { type: 'string' },
    },
  },
  USO,
);
const [modos, paradas] = [opcoes.modos.split(','), opcoes.paradas.split(',')];
if (modos.some((m) => m !== 'http' && m !== 'arquivo') || paradas.some((p) => !PARADAS[p])) {
  desistir(`Uso: ${USO}`, 2);
}
const programa =
  procurarFirefox() ?? desistir('Não achei o Firefox. Ponha o caminho dele em FIREFOX_PATH.');
const dist = opcoes.dist ?? join(RAIZ, 'dist');
if (!opcoes.dist && !(await construirSePreciso(dist))) process.exit(1);

const site = realpathSync(join(dist, 'site'));
const servidor = criarServidor(site).listen(0, '127.0.0.1');
await once(servidor, 'listening');
for (const modo of modos) await comFirefox(programa, (f) => passear(f, modo)).catch(desistir);
servidor.close();

async function passear(firefox: Firefox, modo: string): Promise<void> {
  const { port } = servidor.address() as AddressInfo;
  const endereco = modo === 'http' ? `http://127.0.0.1:${port}/` : `${pathToFileURL(site)}/`;
  const fotos = join(dist, '.firefox', `${firefox.versao}-${modo}`);
  const aba = new Aba(firefox, endereco, fotos);
  console.log(`\n▶ Firefox ${firefox.versao}, ${modo}. As fotos ficam em ${fotos}`);
  await aba.medir(1366, 768);

  for (const nome of paradas) {
    const antes = firefox.diario.length;
    const falhas: string[] = [];
    await PARADAS[nome]?.(aba, dist).catch(async (erro) => {
      falhas.push(String(erro));
      await aba.fotografar(`falhou-${nome}`);
    });
    falhas.push(...firefox.diario.slice(antes).filter(ehErroDePagina));
    console.log([`${falhas.length > 0 ? '✗' : '✓'} ${nome}`, ...falhas].join('\n    '));
    if (falhas.length > 0) process.exitCode = 1;
  }
}

/** O Firefox também reclama de si mesmo, por exemplo de não alcançar a internet. */
function ehErroDePagina(linha: string): boolean {
  return /^JavaScript error: (http|file|blob|about:srcdoc)/.test(linha);
}
