import { describe, expect, it } from 'vitest';
import { Progresso } from '../../../controller/pagina/tempoReal/Progresso';
import { Recordes } from '../../../controller/pagina/Recordes';
import { UltimasEscolhas } from '../../../controller/pagina/tempoReal/UltimasEscolhas';
import { Gaveta } from '../../apoio/Gaveta';
import ouro from '../fliperama/ouro/v1.json';

const valores = (...ids: string[]) => ids.map((id) => ({ id, nome: id }));
const FASE = { id: 'fase', nome: 'Fase', valores: valores('1', '2', '3') };
const COR = { id: 'cor', nome: 'Cor', valores: valores('azul', 'limao'), oculta: true };
const CORRIDA = { id: 'corrida', opcoes: [FASE, COR] };
const RECORDE = 'wumboss:marca:corrida:recorde:fase=1';

function montar(guardado: Record<string, string> = {}, { melhor = 'menor', falha = '' } = {}) {
  const recusar = () => {
    throw new Error(falha);
  };
  const gaveta = {
    getItem: (chave: string) => guardado[chave] ?? null,
    setItem: falha ? recusar : (chave: string, texto: string) => (guardado[chave] = texto),
  };
  const recorde = { unidade: ['passo', 'passos'], melhor, medir: ({ turno }) => turno };
  const recordes = new Recordes(falha === 'bloqueado' ? recusar : () => gaveta);
  const progresso = new Progresso({ ...CORRIDA, fases: 'fase', recorde }, recordes);
  const acabar = (turno: number, { situacao = 'vitoria', mapa, ...escolhas } = {}) =>
    progresso.anotar({ escolhas: { fase: '1', ...escolhas }, mapa }, { situacao, turno });
  return { progresso, acabar, guardado };
}

describe('os recordes', () => {
  it('são gravados como na versão 1, e os dela continuam abrindo', () => {
    const { acabar, guardado } = montar();
    acabar(30);
    expect(guardado).toEqual(ouro);
    expect(montar({ ...ouro }).acabar(31)).toBe('Recorde: 30 passos');
  });

  it.each([
    ['menor', 29, 31],
    ['maior', 31, 29],
  ])('só caem para uma marca %s, e um empate não basta', (melhor, boa, ruim) => {
    const { acabar } = montar({ ...ouro }, { melhor });
    expect([ruim, 30, boa, 30].map((marca) => acabar(marca, { cor: 'azul' }))).toEqual([
      'Recorde: 30 passos',
      'Recorde: 30 passos',
      `Novo recorde! ${boa} passos.`,
      `Recorde: ${boa} passos`,
    ]);
  });

  it('são separados por opção, e um arquivo avulso não concorre', () => {
    const { acabar, guardado } = montar({ ...ouro });
    expect(acabar(1, { mapa: [] })).toBeUndefined();
    expect(guardado).toEqual(ouro);
    expect(acabar(99, { fase: '2' })).toBe('Novo recorde! 99 passos.');
  });

  it.each(['bloqueado', 'cheio'])('com o armazenamento %s, valem até a página fechar', (falha) => {
    const { acabar, progresso } = montar({}, { falha });
    expect(acabar(30)).toContain('até a página fechar');
    expect(acabar(40)).toBe('Recorde: 30 passos');
    expect(progresso.liberados(FASE)).toHaveLength(2);
  });

  it.each(['{', 'null', '{"versao":1,"valor":"2"}', '{"versao":1,"valor":-1e999}'])(
    'um estragado é como se não existisse: %s',
    (texto) => expect(montar({ [RECORDE]: texto }).acabar(30)).toBe('Novo recorde! 30 passos.'),
  );

  it('um de uma versão mais nova fica como está', () => {
    const { acabar, guardado } = montar({ [RECORDE]: '{"versao":2}' });
    acabar(30);
    expect(guardado[RECORDE]).toBe('{"versao":2}');
  });
});

it('vencer uma fase libera a seguinte, e perder não', () => {
  const { acabar, progresso } = montar();
  acabar(9, { situacao: 'derrota' });
  expect(progresso.liberados(FASE)).toEqual(valores('1'));
  acabar(9);
  expect(progresso.liberados(FASE)).toEqual(valores('1', '2'));
  expect(progresso.faseSeguinte({ escolhas: { fase: '2' } })).toEqual({ fase: '3' });
  expect(progresso.faseSeguinte({ escolhas: { fase: '3' } })).toBeUndefined();
});

it('das últimas escolhas, só voltam as que ainda existem', () => {
  const gaveta = new Gaveta();
  new UltimasEscolhas(() => gaveta, CORRIDA).lembrar({ fase: '9', cor: 'limao', pneu: 'liso' });
  expect(new UltimasEscolhas(() => gaveta, CORRIDA).ler()).toEqual({ cor: 'limao' });
});
