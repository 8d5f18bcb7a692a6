// O que uma pessoa faz depois de instalar. Serve ao teste rápido e a `npm run test:instalacao`.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { gravar, ler, listar } from '../../ferramentas/sistema/arquivos';
import { node, npm, rodar, saidaDe } from './apoio';

/** Onde o npm pôs as coisas. */
export interface Instalacao {
  /** A pasta de onde se dão os comandos. */
  readonly pasta: string;
  readonly pacote: string;
  readonly comando: string;
}

const WINDOWS = process.platform === 'win32';

/** Instala em uma pasta nova: como dependência de um projeto, ou com `-g`, tendo-a por prefixo. */
export function instalar(pasta: string, global: boolean, ...origem: string[]): Instalacao {
  gravar(join(pasta, 'package.json'), '{ "type": "module" }');
  npm(pasta, 'install', ...(global ? ['-g', '--prefix', pasta] : []), ...origem);
  const [modulos, comandos] = !global
    ? ['node_modules', 'node_modules/.bin']
    : WINDOWS
      ? ['node_modules', '']
      : ['lib/node_modules', 'bin'];
  const pacote = join(pasta, modulos, 'wumboss');
  return { pasta, pacote, comando: join(pasta, comandos, 'wumboss') };
}

/** Joga, exporta, cria o projeto `meu jogo` e abre as páginas pedidas. */
export async function usarComando(instalacao: Instalacao, paginas: string[]): Promise<void> {
  const { pasta, pacote, comando } = instalacao;
  const wumboss = (argumentos: string[], entrada = ''): string =>
    saidaDe(rodar(pasta, comando, argumentos, entrada));

  const partida = JSON.parse(wumboss(['jogar', '--semente', 'ação', '--json'], 'esperar\r\n'));
  assert.deepEqual([partida.jogo, partida.semente, partida.turno], ['wumboss', 'ação', 1]);

  const site = join(pacote, 'dist', 'site');
  wumboss(['exportar', 'cópia do site']);
  assert.deepEqual(listar(join(pasta, 'cópia do site')), listar(site));

  wumboss(['oficina', 'meu jogo', '--capitulo', '1']);
  assert.equal(ler(pasta, 'meu jogo', 'apoio', 'capitulo.txt'), '1\n');

  // No Windows, encerrar o roteiro não encerraria o Node que ele abre.
  const programa = WINDOWS ? join(pacote, 'dist', 'cli', 'wumboss.js') : comando;
  const servidor = spawn(process.execPath, [programa, '--porta', '0'], { cwd: pasta });
  const fim = once(servidor, 'close');
  try {
    const anuncio = await Promise.race(
      [servidor.stdout, servidor.stderr].map((c) => once(c, 'data')),
    );
    const [endereco] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(anuncio)) ?? [];
    assert.ok(endereco, String(anuncio));
    for (const pagina of paginas) {
      const resposta: Response = await fetch(endereco + pagina);
      assert.equal(await resposta.text(), ler(site, pagina), pagina);
    }
    assert.equal((await fetch(`${endereco}..%2fcli/wumboss.js`)).status, 404);
  } finally {
    servidor.kill();
    await fim;
  }
}

/** Importa a biblioteca em um programa da pasta. */
export function usarBiblioteca({ pasta }: Instalacao): void {
  const programa = `import { criarPartida } from 'wumboss';
    const { jogo, enviar } = criarPartida();
    enviar('esperar');
    console.log(jogo.turno);`;
  gravar(join(pasta, 'programa.js'), programa);
  assert.equal(node(pasta, 'programa.js'), '1\n');
}
