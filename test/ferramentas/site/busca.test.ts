import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { RAIZ } from '../../../ferramentas/sistema/arquivos';
import { Buscador } from '../../../ferramentas/site/busca/Buscador';
import { radical } from '../../../ferramentas/site/busca/palavras';
import { recortarSite } from '../../../ferramentas/site/busca/recortar';
import type { Trecho } from '../../../ferramentas/site/busca/Trecho';
import { PERGUNTAS } from './perguntas';

describe('o radical', () => {
  it.each([
    'item itens ITENS',
    'goblin goblins',
    'função funções funcao funcoes',
    'variável variaveis',
    'herói heróis',
    'cor cores',
    'novo nova novos novas',
    'criar crio crie criando criado criação',
    'usar uso usando',
  ])('é um só em "%s"', (formas) => {
    const radicais = new Set(formas.split(' ').map(radical));
    expect([...radicais]).toEqual([expect.any(String)]);
  });

  it.each(['sala salvar', 'arma armadura', 'criar criatura', 'porta portal'])(
    'distingue "%s"',
    (par) => {
      expect(new Set(par.split(' ').map(radical)).size).toBe(2);
    },
  );
});

describe('o buscador', () => {
  const trecho = (texto: string, parte: Trecho['parte'] = 'manual'): Trecho => ({
    endereco: '',
    parte,
    pagina: parte,
    secao: 'Seção',
    texto,
  });
  const textos = ['tem', 'item', 'sala', 'bala', 'salvar', 'herança', 'laço for'];
  const buscador = new Buscador(textos.map((texto) => trecho(texto)));

  it.each([
    ['item', ['item']],
    ['sala', ['sala']],
    ['mala', []],
    ['heran', ['herança']],
    ['erança', ['herança']],
    ['como é que eu salvo?', ['salvar']],
    ['for', ['laço for']],
    ['o que tem', []],
    [' ?! ', []],
  ])('com "%s" acha %j', (consulta, esperados) => {
    expect(buscador.buscar(consulta).map(({ trecho }) => trecho.texto)).toEqual(esperados);
  });

  it('no empate, prefere o manual', () => {
    const partes = ['api', 'bastidores', 'tutorial', 'manual'] as const;
    const achados = new Buscador(partes.map((parte) => trecho('orc', parte))).buscar('orc');
    expect(achados.map(({ trecho }) => trecho.parte)).toEqual([...partes].reverse());
  });
});

describe('no site construído', () => {
  const trechos = recortarSite(resolve(RAIZ, process.env.WUMBOSS_DIST ?? 'dist', 'site'));
  const buscador = new Buscador(trechos);
  const primeiros = (consulta: string): string[] =>
    buscador
      .buscar(consulta)
      .slice(0, 3)
      .map(({ trecho }) => trecho.endereco);

  it.each(PERGUNTAS)('"%s" tem a resposta entre os três primeiros', (pergunta, ...paginas) => {
    const certa = new RegExp(`^(${paginas.join('|')})[.-]`);
    expect(primeiros(pergunta)).toContainEqual(expect.stringMatching(certa));
  });

  it('o nome exato de uma classe leva à API', () => {
    expect(primeiros('Inimigo')[0]).toBe('api/classes/model_wumboss.Inimigo.html');
    expect(primeiros('inimigo')[0]).toMatch(/^manual\//);
  });

  it('a capa do manual diz quais páginas são dos bastidores', () => {
    const parte = (pagina: string) => trechos.find(({ endereco }) => endereco === pagina)?.parte;
    expect(parte('manual/arquitetura.html')).toBe('bastidores');
    expect(parte('manual/entidades.html')).toBe('manual');
  });
});
