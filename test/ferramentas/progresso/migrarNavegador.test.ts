import { describe, expect, it } from 'vitest';
import { ler, RAIZ } from '../../../ferramentas/sistema/arquivos';
import { Deposito } from '../../../ferramentas/laboratorio/trabalho/Deposito';
import { Rascunhos } from '../../../ferramentas/mapas/Rascunhos';
import { ErroDeBase } from '../../../ferramentas/progresso/formato/versao1/base';
import { JOGOS, mapaDe } from '../mapas/apoio';
import { Navegador, type Aba } from './apoio';
import { PEQUENO } from './pequeno';

const PESSOA = 'wumboss:oficina:progresso:pessoa:';
const PROGRESSO = ler(RAIZ, 'test/ferramentas/progresso/progresso-v1.json');
const LABORATORIO = ler(RAIZ, 'test/ferramentas/laboratorio/laboratorio-v1.json');
const MAPA =
  '{"versao":1,"data":1700000000000,"jogo":"ervas","nome":"Horta","linhas":["11111","1PCE1","11111"]}';
const CRIACOES = { 'wumboss:laboratorio': LABORATORIO, 'wumboss:mapa:a': MAPA };
const TUDO = {
  [`${PESSOA}1`]: PROGRESSO,
  [`${PESSOA}2`]: JSON.stringify({ ...JSON.parse(PROGRESSO), nome: 'Bia' }),
  'wumboss:oficina:progresso:vez': '2 1',
  ...CRIACOES,
};

function daVersao1(chaves: Record<string, string>) {
  const navegador = new Navegador(PEQUENO);
  for (const [chave, texto] of Object.entries(chaves)) navegador.localStorage.setItem(chave, texto);
  const sobras = () =>
    Object.fromEntries([...navegador.localStorage.dados].filter(([chave]) => chave in chaves));
  return { navegador, sobras };
}

function conferirCriacoes(aba: Aba) {
  const emJson = JSON.stringify(new Deposito(aba).atual, (_, valor) =>
    valor instanceof Map ? Object.fromEntries(valor) : valor,
  );
  const { arquivos, lixeira } = JSON.parse(LABORATORIO);
  expect(JSON.parse(emJson)).toEqual({ arquivos, lixeira });
  expect(new Rascunhos(aba, JOGOS).listar().rascunhos).toMatchObject([
    { mapa: mapaDe('ervas', '11111/1PCE1/11111', 'Horta'), data: 1700000000000 },
  ]);
}

async function conferirTudo(navegador: Navegador) {
  const aba = await navegador.aba();
  const { capitulos, nome } = await aba.fichario.ler(PROGRESSO);
  expect([aba.caderno.nome, aba.outrasPessoas.map((uma) => uma.nome)]).toEqual(['Bia', [nome]]);
  for (const { id } of aba.fichario.pessoas) {
    await aba.trocarDePessoa(id);
    expect(aba.caderno.capitulos).toEqual(capitulos);
    conferirCriacoes(aba);
  }
}

describe('o que a versão 1 deixou no navegador', () => {
  it('vem inteiro e uma vez só, e cada pessoa fica com o laboratório e os mapas', async () => {
    const { navegador, sobras } = daVersao1(TUDO);
    await Promise.all([navegador.aba(), navegador.aba()]);
    expect(sobras()).toEqual({});
    navegador.buscarBase = () => Promise.reject(new Error('A base já não é precisa.'));
    expect([...(await navegador.aba()).recados]).toEqual([]);
    navegador.buscarBase = new Navegador(PEQUENO).buscarBase;
    await conferirTudo(navegador);
  });

  it('sem nenhuma pessoa, as criações são de quem chega', async () => {
    const { navegador, sobras } = daVersao1(CRIACOES);
    await navegador.aba();
    expect(sobras()).toEqual({});
    conferirCriacoes(await navegador.aba());
  });

  it('sem espaço, abre da memória e não apaga nada', async () => {
    const { navegador, sobras } = daVersao1(TUDO);
    navegador.espaco = 0;
    const aba = await navegador.aba();
    expect([aba.caderno.nome, aba.falha, sobras()]).toEqual(['Bia', 'cheio', TUDO]);
    conferirCriacoes(aba);
    navegador.fechar(aba);
    navegador.espaco = Infinity;
    await conferirTudo(navegador);
    expect(sobras()).toEqual({});
  });

  it.each([0, 1, 2, 3])('interrompida na gravação %i, continua na visita seguinte', async (vez) => {
    const { navegador, sobras } = daVersao1(TUDO);
    await new Promise<void>((parou) => {
      navegador.aoGravar = () => vez-- === 0 && new Promise(() => parou());
      void navegador.aba();
    });
    await conferirTudo(navegador);
    expect(sobras()).toEqual({});
  });

  it('sem os capítulos antigos, diz o que falta, e espera', async () => {
    const { navegador, sobras } = daVersao1(TUDO);
    const { buscarBase } = navegador;
    navegador.buscarBase = () => Promise.reject(new ErroDeBase('precisa de um arquivo.'));
    expect([...(await navegador.aba()).recados].join()).toContain('precisa de um arquivo');
    expect(sobras()).toEqual(TUDO);
    navegador.buscarBase = buscarBase;
    await conferirTudo(navegador);
  });

  it('o que é ilegível fica intacto, com um aviso', async () => {
    const ruins = { 'wumboss:laboratorio': '{"form', 'wumboss:mapa:b': MAPA.replace(':1,', ':2,') };
    const { navegador, sobras } = daVersao1({
      ...ruins,
      'wumboss:laboratorio+': LABORATORIO,
      'wumboss:mapa:a': MAPA,
      [`${PESSOA}1`]: PROGRESSO.slice(0, 80),
    });
    const aba = await navegador.aba();
    expect([[...aba.recados].length, sobras()]).toEqual([2, ruins]);
    const depois = await navegador.aba();
    expect([...depois.recados]).toEqual([]);
    conferirCriacoes(depois);
    expect(await aba.fichario.apagar(aba.outrasPessoas[0]!.id)).toBe(PROGRESSO.slice(0, 80));
  });
});
