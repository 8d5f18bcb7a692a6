import { spawnSync } from 'node:child_process';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { naBancada } from '../../ferramentas/capitulos/bancada';
import { lerBlocos } from '../../ferramentas/capitulos/blocos';
import { mudar } from '../../ferramentas/bancada/projeto/Projeto';
import { lerCapitulos } from '../../ferramentas/capitulos/lerCapitulos';
import { compactar } from '../../ferramentas/capitulos/montarProjeto';
import { MEU_NOME } from '../../ferramentas/capitulos/soDela';
import { projetosDe } from './projetosDe';

const PRINCIPAL = 'src/navegador/principal.ts';
const capitulos = lerCapitulos();
const capitulo = capitulos.find(({ numero }) => numero === 1)!;
const projeto = projetosDe(capitulos)(1);
const pronto = capitulo.fim.get(PRINCIPAL)!;
const exemplos = lerBlocos(capitulo.texto).map(({ conteudo }) => conteudo);

/** Roda um script do package.json de quem aprende, com este principal.ts. */
function rodar(script: string, principal: string) {
  const [, ...argumentos] = JSON.parse(projeto.get('package.json')!).scripts[script].split(' ');
  const meus = new Map([
    [PRINCIPAL, principal],
    [MEU_NOME, "export const nome = 'João d’Água';"],
  ]);
  return naBancada(mudar(projeto, meus), (cwd) =>
    spawnSync(process.execPath, argumentos, { cwd, encoding: 'utf8' }),
  );
}

describe('o projeto inicial do capítulo 1', () => {
  it('sai inteiro do zip, e declara os pacotes que usa', () => {
    const zip = Object.entries(unzipSync(compactar(projeto)));
    const extraidos = zip.map(([nome, dados]) => [
      nome.replace('meu-wumboss/', ''),
      strFromU8(dados),
    ]);
    expect(extraidos).toEqual([...projeto]);
    expect(Object.keys(JSON.parse(projeto.get('package.json')!).devDependencies)).toEqual(
      expect.arrayContaining([
        'excalibur',
        '@fontsource/jersey-10',
        'vite',
        'vitest',
        'typescript',
      ]),
    );
  });

  it('no início, reprova em português e diz onde olhar', async () => {
    const { status, stdout } = await rodar('test', projeto.get(PRINCIPAL)!);
    expect(stdout).toMatch(/✗ o herói está no palco\n +Não achei o herói.*passo 1/);
    expect(stdout).not.toMatch(/expected/);
    expect(status).toBe(1);
  });

  it('aprova outro herói, outros nomes e outra frase, com a resposta que o capítulo mostra', async () => {
    const meu = pronto
      .replace("'heroi'", "'cacadora'")
      .replace('coluna = 4', 'coluna = 2')
      .replace(' caiu no buraco!', ' escorregou.')
      .replaceAll('linha', 'y');
    const { status, stdout } = await rodar('test', meu);
    expect(exemplos).toContain(stdout);
    expect(status).toBe(0);
  });

  it('diante de um engano, dá a mensagem que o capítulo mostra', async () => {
    const { status, stdout } = await rodar('test', pronto.replace('let linha', 'const linha'));
    expect(exemplos).toContain(`${stdout.split('\n')[2]}\n`);
    expect(status).toBe(1);
  });

  it('no desafio, diz o que esperava e o que veio', async () => {
    const { status, stdout } = await rodar('desafio', `${pronto}desenhar('tocha', 3, linha);\n`);
    expect(stdout).toContain('Esperava 5, mas veio 3.');
    expect(status).toBe(1);
  });
});
