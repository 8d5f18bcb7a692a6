import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { apagar, gravar, ler, listar } from '../../sistema/arquivos';
import { ferramenta } from '../../sistema/processos';
import { diferenca, mudar, type Projeto } from '../../bancada/projeto/Projeto';
import { ehDoJogo, lerPastas, PASTAS_DO_JOGO } from '../Fonte';
import { destinoDe, type Destinos } from './mover';

const PASTAS = [...PASTAS_DO_JOGO, 'tutorial/', 'docs/', 'test/', 'ferramentas/'];
/** O que foi guardado por uma versão antiga, ou prometido por ela, não acompanha as mudanças. */
const INTOCAVEIS =
  /(^|\/)(ouro\/|api\.txt$|CHANGELOG\.md$|package-lock\.json$)|[-/]v(ersao)?\d\b.*\.json$/;

/** Lê os textos do repositório, e grava de volta só os que mudaram. */
export class Escrivao {
  /** @param raiz - A pasta do repositório. */
  constructor(private readonly raiz: string) {}

  /** Os arquivos de texto, como estão no disco. */
  ler(): Projeto {
    const soltos = readdirSync(this.raiz).filter((nome) => /\.(ts|c?js|md|json)$/.test(nome));
    const todos = [
      ...soltos.map((nome) => [nome, ler(this.raiz, nome)] as const),
      ...lerPastas(this.raiz, PASTAS),
    ];
    return new Map(todos.filter(([arquivo]) => !INTOCAVEIS.test(arquivo)));
  }

  /** Grava o que difere do disco, já formatado, e diz que arquivos foram. */
  gravar(novo: Projeto): string[] {
    const mudancas = diferenca(this.ler(), novo);
    for (const [arquivo, texto] of mudancas) {
      if (texto !== undefined) gravar(join(this.raiz, arquivo), texto);
      else this.tirar(arquivo, apagar);
    }
    const gravados = [...mudancas.keys()].filter((arquivo) => novo.has(arquivo));
    // O Windows não aceita uma linha de comando muito comprida.
    for (let i = 0; i < gravados.length; i += 60) {
      const formatar = [ferramenta('oxfmt'), ...gravados.slice(i, i + 60)];
      spawnSync(process.execPath, formatar, { cwd: this.raiz, stdio: 'ignore' });
    }
    return [...mudancas.keys()];
  }

  /** Leva aos destinos o que ainda não foi, por não ser texto ou não poder ser reescrito. */
  moverOResto(destinos: Destinos): void {
    const textos = this.ler();
    for (const pasta of [...destinos.keys()].filter((caminho) => caminho.endsWith('/'))) {
      for (const arquivo of listar(join(this.raiz, pasta)).map((nome) => pasta + nome)) {
        const destino = join(this.raiz, destinoDe(arquivo, destinos));
        if (textos.has(arquivo) || existsSync(destino)) continue;
        mkdirSync(dirname(destino), { recursive: true });
        this.tirar(arquivo, (origem) => renameSync(origem, destino));
      }
    }
  }

  /** O jogo no último commit e o de agora. Fora de um repositório git, são o mesmo. */
  jogoAntesEDepois(repositorio: Projeto): [antes: Projeto, depois: Projeto] {
    const git = (...argumentos: string[]): string =>
      spawnSync('git', argumentos, { cwd: this.raiz, encoding: 'utf8' }).stdout ?? '';
    const listarNoGit = (...argumentos: string[]): string[] =>
      git(...argumentos, '-z', '--', ...PASTAS_DO_JOGO)
        .split('\0')
        .filter(Boolean);
    const mudados = [
      ...listarNoGit('diff', 'HEAD', '--name-only', '--no-renames', '--relative'),
      ...listarNoGit('ls-files', '--others', '--exclude-standard'),
    ];
    const noCommit = (arquivo: string): string | undefined =>
      git('show', `HEAD:./${arquivo}`).replaceAll('\r\n', '\n') || undefined;
    const depois = new Map([...repositorio].filter(([arquivo]) => ehDoJogo(arquivo)));
    return [mudar(depois, new Map(mudados.map((um) => [um, noCommit(um)]))), depois];
  }

  /** Tira um arquivo do lugar, e com ele as pastas que ficarem vazias. */
  private tirar(arquivo: string, como: (caminho: string) => void): void {
    como(join(this.raiz, arquivo));
    for (let pasta = dirname(arquivo); pasta !== '.'; pasta = dirname(pasta)) {
      if (readdirSync(join(this.raiz, pasta)).length > 0) return;
      rmdirSync(join(this.raiz, pasta));
    }
  }
}
