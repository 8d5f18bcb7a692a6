import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { apagar, gravar, ler, listar, RAIZ } from '../../ferramentas/sistema/arquivos';
import { construirBiblioteca } from '../../ferramentas/construcao/partes/biblioteca';
import { listarApi } from '../../ferramentas/construcao/listarApi';
import { ferramenta } from '../../ferramentas/sistema/processos';
import { criarPartida, ErroDoJogo } from '../../src/biblioteca';
import { lerBlocos } from '../../ferramentas/capitulos/blocos';
import { manifestoSemScripts, node, npm } from '../instalacao/apoio';

describe('o pacote', () => {
  const pasta = mkdtempSync(join(tmpdir(), 'wumboss biblioteca ção '));
  const [pacote, programa] = [join(pasta, 'pacote'), join(pasta, 'programa')];
  const ENTRADA = 'src/biblioteca.d.ts';
  const prometidas = ler(RAIZ, 'test/biblioteca/api.txt').split('\n').filter(Boolean);
  const sumidas = (tipos) => {
    const atuais = listarApi(tipos);
    return prometidas.filter((linha) => !atuais.includes(linha));
  };
  const lerTipos = () => {
    const destino = join(pacote, 'dist/biblioteca');
    const nomes = [ENTRADA, ...listar(destino).filter((nome) => nome.endsWith('.d.ts'))];
    return new Map(nomes.map((nome) => [nome, ler(destino, nome)]));
  };

  beforeAll(() => construirBiblioteca(join(pacote, 'dist')));
  afterAll(() => apagar(pasta));

  it('cumpre tudo o que já prometeu, e a lista está em dia', async () => {
    expect(sumidas(lerTipos()), 'Há programas que dependem destas linhas.').toEqual([]);
    await expect(`${listarApi(lerTipos()).join('\n')}\n`).toMatchFileSnapshot('api.txt');
  });

  it('acusa uma exportação retirada e uma assinatura mudada', () => {
    const estragados = [...lerTipos()].map(([nome, texto]) => [
      nome,
      texto.replace(/export \{ Arma \}.*/, '').replace('curar(pontos: number', 'curar(p: string'),
    ]);
    expect(sumidas(new Map(estragados))).toEqual([
      'export Arma',
      'Criatura: curar(pontos: number, jogo: Submundo): void;',
    ]);
  });

  it('instalado fora do projeto, compila e roda o programa do manual', () => {
    gravar(join(pacote, 'package.json'), manifestoSemScripts());
    const tgz = npm(pacote, 'pack', '--silent').trim();

    const compilerOptions = { module: 'nodenext', target: 'es2022', strict: true, types: [] };
    gravar(join(programa, 'package.json'), '{ "type": "module" }');
    gravar(join(programa, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    for (const { arquivo, conteudo } of lerBlocos(ler(RAIZ, 'docs/biblioteca.md'))) {
      gravar(join(programa, arquivo), conteudo);
    }
    npm(programa, 'install', `../pacote/${tgz}`, '--offline');
    node(programa, ferramenta('typescript', 'tsc'), '--skipDefaultLibCheck');
    expect(node(programa, 'duelo.js')).toBe(ler(programa, 'saida.txt'));
    expect(node(programa, 'continuar.js')).toBe('1\n');
  });

  it('não gasta mais memória a cada partida, mesmo em um laço que nunca dá a vez', () => {
    const laco = `
      import { criarPartida } from './dist/biblioteca/wumboss.js';
      const jogar = (partidas) => {
        for (let i = 0; i < partidas; i++) {
          const { enviar, salvar } = criarPartida({ sala: 'P,P,P,P\\nP,@,g,P\\nP,P,P,P' });
          for (const texto of ['esperar', 'esperar', 'desfazer']) enviar(texto);
          criarPartida({ salvo: salvar() });
        }
        gc();
        return process.memoryUsage().heapUsed;
      };
      const antes = jogar(30);
      console.log((jogar(60) - antes) / 60);`;
    gravar(join(pacote, 'laco.mjs'), laco);
    expect(Number(node(pacote, '--expose-gc', '--jitless', 'laco.mjs'))).toBeLessThan(2000);
  });
});

describe('criarPartida', () => {
  it('sem pedido, abre a caverna clássica, e só anuncia o começo a quem já se inscreveu', () => {
    const { jogo, observar, enviar, partida } = criarPartida();
    const eventos: string[] = [];
    for (const tipo of ['comecou', 'entrou', 'recusou'] as const) {
      observar(tipo, () => eventos.push(tipo));
    }
    for (const texto of ['esperar', 'esperar', 'desfazer', 'recomecar']) enviar(texto);
    expect(eventos).toEqual(['comecou', 'entrou', 'recusou']);
    expect([jogo.caverna.salas.length, jogo.turno, partida.historico.length]).toEqual([10, 1, 1]);
  });

  it('abre uma expedição, e lê um comando sem cumpri-lo', () => {
    const { jogo, interpretador } = criarPartida({ modo: 'expedicao', heroi: 'cacadora' });
    expect(interpretador.interpretar('Hero move UP').argumentos).toEqual(['norte']);
    expect([jogo.heroi.tipo, jogo.turno]).toEqual(['cacadora', 0]);
  });

  it.each([true, false])('continua de um jogo salvo, com "desfazer: %s"', (desfazer) => {
    const antes = criarPartida({ modo: 'expedicao', semente: 'abc', heroi: 'cacadora', desfazer });
    for (const texto of ['esperar', 'norte', 'leste']) antes.enviar(texto);
    const depois = criarPartida({ salvo: antes.salvar(), desfazer });
    for (const { enviar } of [antes, depois]) enviar('esperar');
    expect(depois.jogo.resumir()).toEqual(antes.jogo.resumir());
    expect(depois.partida.historico).toEqual(antes.partida.historico);
  });

  it('diz o que há de errado com o pedido', () => {
    expect(() => criarPartida({ salvo: '' })).toThrow(/vazio/);
    expect(() => criarPartida({ modo: 'voando' })).toThrow(ErroDoJogo);
    expect(() => criarPartida({ sala: 'P,P,P\nP,¤,P\nP,P,P' })).toThrow(/linha 2, coluna 2/);
  });
});
