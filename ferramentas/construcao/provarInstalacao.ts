// npm run test:instalacao: instala o último commit de todos os jeitos, longe daqui, e o usa.
// Cada origem é construída do zero, e por isso esta prova fica fora do `npm test`.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { node, npm, rodar, rodarNpm, saidaDe } from '../../test/instalacao/apoio';
import { instalar, usarBiblioteca, usarComando } from '../../test/instalacao/usarPacote';
import type { Instalacao } from '../../test/instalacao/usarPacote';
import { apagar, gravar, ler, RAIZ } from '../sistema/arquivos';
import { desistir, ferramenta, lerOpcoes } from '../sistema/processos';
import { linksQuebrados } from '../site/linksQuebrados';

const JEITOS = ['tgz', 'tgz-global', 'git', 'git-global'];
const USO = `npm run test:instalacao -- [--jeitos ${JEITOS.join()}]`;
const SECOES = ['jogar', 'tutorial', 'criar', 'manual', 'api', 'busca', 'turma'];
const PAGINAS = ['index.html', ...SECOES.map((secao) => `${secao}/index.html`)];

const { jeitos } = lerOpcoes(
  { options: { jeitos: { type: 'string', default: JEITOS.join() } } },
  USO,
);
const pedidos = jeitos.split(',');
if (!pedidos.every((jeito) => JEITOS.includes(jeito))) desistir(`Uso: ${USO}`, 2);

const pasta = mkdtempSync(join(tmpdir(), 'instalação do wumboss '));
const clone = join(pasta, 'repositório');
let tgz: string | undefined;
try {
  console.log(`Node ${process.versions.node}, npm ${npm(pasta, '--version').trim()}`);
  saidaDe(rodar(pasta, 'git', ['clone', '--quiet', RAIZ, clone]));
  // Em uma integração contínua, o commit testado não costuma estar em ramo nenhum.
  saidaDe(rodar(clone, 'git', ['checkout', '--quiet', '-B', 'prova']));
  for (const jeito of pedidos) {
    console.log(`▶ ${jeito}`);
    const origem = jeito.startsWith('git') ? `git+${pathToFileURL(clone)}` : (tgz ??= empacotar());
    const global = jeito.endsWith('global');
    const instalacao = instalar(join(pasta, `lição ${jeito}`), global, origem);
    await usarComando(instalacao, PAGINAS);
    assert.deepEqual(linksQuebrados(join(instalacao.pacote, 'dist', 'site')), []);
    usarProjeto(join(instalacao.pasta, 'meu jogo'));
    if (global) continue;
    usarBiblioteca(instalacao);
    usarTipos(instalacao);
  }
  apagar(pasta);
  console.log('✓ Instala e funciona.');
} catch (erro) {
  console.error(erro);
  desistir(`✗ A instalação falhou. O que ela deixou está em ${pasta}`);
}

function empacotar(): string {
  npm(clone, 'ci');
  assert.ok(!existsSync(join(clone, 'dist')), 'O npm ci não deveria construir nada.');
  // Roteiros leem a saída destes dois: a construção não pode escrever nela.
  const resumo = JSON.parse(npm(clone, 'pack', '--json'));
  const nome = npm(clone, 'pack', '--silent', '--dry-run').trim();
  assert.equal(Object.values<{ filename: string }>(resumo)[0]?.filename, nome);
  return join(clone, nome);
}

/** O projeto baixa as próprias ferramentas, reprova o começo do capítulo 1 e aprova o fim dele. */
function usarProjeto(projeto: string): void {
  const { status, stdout, stderr } = rodarNpm(projeto, 'test');
  assert.match(stdout, /Não achei o herói/, stdout + stderr);
  assert.equal(status, 1);
  npm(projeto, 'run', 'capitulo', '2', 'do-zero');
  const resolvido = ler(projeto, 'src/navegador/principal.ts');
  npm(projeto, 'run', 'capitulo', '1', 'do-zero');
  gravar(join(projeto, 'src/navegador/principal.ts'), resolvido);
  assert.match(npm(projeto, 'test'), /Tudo certo/);
}

/** Se os tipos faltassem, o engano de propósito passaria, e o compilador reclamaria disso. */
function usarTipos({ pasta: programa }: Instalacao): void {
  const codigo = `import { criarPartida } from 'wumboss';
    export const turno: number = criarPartida().jogo.turno;
    // @ts-expect-error
    criarPartida().enviar(3);`;
  gravar(join(programa, 'tipos.ts'), codigo);
  const opcoes = ['--strict', '--noEmit', '--module', 'nodenext', '--skipDefaultLibCheck'];
  node(programa, ferramenta('typescript', 'tsc'), ...opcoes, 'tipos.ts');
}
