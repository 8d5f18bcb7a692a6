import fs, { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { gravar, ler, listar } from '../../ferramentas/sistema/arquivos';
import { criarArquivos } from '../../ferramentas/terminal/criarArquivos';
import { naBancada } from '../../ferramentas/capitulos/bancada';
import { mudar } from '../../ferramentas/bancada/projeto/Projeto';
import { comNpm } from './comNpm';
import { miniatura } from '../ferramentas/capitulos/miniatura';
import { projetosDe } from './projetosDe';

const COMANDO = 'capitulo 2 do-zero';
const TAMBEM = ['verificacoes', 'apoio'];
const projetos = projetosDe((await miniatura()).capitulos);
const meus = { 'model/vida.ts': 'a minha vida', 'model/meu.ts': 'meu' };
const projeto = mudar(projetos(1), new Map(Object.entries(meus)));
const doDois = new Map([...projetos(2)].filter(([nome]) => /^[a-z]+\//.test(nome)));
const trocas = (cwd: string) => readdirSync(cwd).filter((nome) => nome.startsWith('.troca'));

describe('uma troca de arquivos no projeto baixado', () => {
  it('morta em qualquer operação, é desfeita pelo comando seguinte', () =>
    comNpm(projeto, ({ cwd, npm, jogo }) => {
      const antes = jogo(...TAMBEM);
      let pelaMetade = 0;
      // Uma morte durante a faxina final já encontra a troca feita.
      for (let vez = 1; ler(cwd, 'apoio/capitulo.txt') === '1\n'; vez++) {
        expect(jogo(...TAMBEM), `operação ${vez - 1}`).toEqual(antes);
        npm(COMANDO, `SIGKILL:${vez}`);
        const { stdout } = npm('capitulo 1');
        pelaMetade += Number(stdout.includes(`"npm run ${COMANDO}" tinha parado no meio`));
        expect(trocas(cwd)).toEqual([]);
      }
      expect(pelaMetade).toBeGreaterThan(8);
      expect(jogo(...TAMBEM)).toEqual(doDois);
    }));

  it('com o disco cheio em qualquer operação, não muda nada e diz a causa', () =>
    comNpm(projeto, ({ cwd, npm, jogo }) => {
      const antes = jogo(...TAMBEM);
      let vez = 1;
      for (let fim; (fim = npm(COMANDO, `ENOSPC:${vez}`)).status !== 0; vez++) {
        expect(fim.stderr).toMatch(/^Não consegui.*disco está cheio.*\n.*como estava\.\n$/);
        expect([jogo(...TAMBEM), trocas(cwd)], `operação ${vez}`).toEqual([antes, []]);
      }
      expect(vez).toBeGreaterThan(20);
      expect(jogo(...TAMBEM)).toEqual(doDois);
    }));

  it('é desfeita mesmo que o desfazer também morra, e salva o que ela escreveu nesse meio-tempo', () =>
    comNpm(projeto, ({ cwd, npm, jogo }) => {
      const antes = jogo(...TAMBEM);
      npm(COMANDO, 'SIGKILL:apoio/capitulo.txt');
      gravar(join(cwd, 'model/vida.ts'), 'escrito depois');
      for (let vez = 1; npm('capitulo 1', `SIGKILL:${vez}`).status !== 0;) vez++;
      expect(jogo(...TAMBEM)).toEqual(antes);
      const salvos = listar(join(cwd, 'copias')).map((nome) => ler(cwd, 'copias', nome));
      expect(salvos).toEqual(['escrito depois']);
    }));

  it('espera a de outro terminal, e não a desfaz', () =>
    comNpm(projeto, ({ cwd, npm, jogo }) => {
      const antes = jogo();
      mkdirSync(join(cwd, `.troca-${process.pid}-outro`));
      expect(npm(COMANDO).stderr).toContain('Outro terminal');
      expect([jogo(), trocas(cwd).length]).toEqual([antes, 1]);
    }));

  it('cita o arquivo que está no lugar de uma pasta', () =>
    comNpm(projeto, ({ cwd, npm, jogo }) => {
      const antes = jogo(...TAMBEM);
      gravar(join(cwd, 'copias'), '');
      expect(npm(COMANDO).stderr).toMatch(/trocar copias: há um arquivo no lugar de uma pasta/);
      expect(jogo(...TAMBEM)).toEqual(antes);
    }));
});

it('wumboss oficina, com o disco cheio, tira o que já tinha criado e deixa o que havia', () =>
  naBancada(new Map([['usada/a/meu.txt', 'meu']]), (cwd) => {
    const arquivos = new Map(['a/1', 'b/c/2', '3'].map((nome) => [nome, Buffer.from(nome)]));
    const escrever = fs.writeFileSync;
    const disco = vi.spyOn(fs, 'writeFileSync').mockImplementation((destino, dados) => {
      escrever(destino, dados);
      if (String(dados) === '3') throw new Error('ENOSPC');
    });
    syncBuiltinESMExports();
    try {
      for (const pasta of ['nova', 'usada']) {
        expect(() => criarArquivos(join(cwd, pasta), arquivos)).toThrow('ENOSPC');
      }
    } finally {
      disco.mockRestore();
      syncBuiltinESMExports();
    }
    expect(existsSync(join(cwd, 'nova'))).toBe(false);
    expect(listar(join(cwd, 'usada'))).toEqual(['a/meu.txt']);
    expect([...projetos(1).keys()].at(-1)).toBe('package.json');
  }));
