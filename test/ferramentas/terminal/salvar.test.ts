import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MODOS } from '../../../src/wumboss/Modo';
import { CORREDOR, pastaDeTeste, rodar } from './apoio';

const { pasta, gravar } = pastaDeTeste();
const corredor = gravar('corredor.csv', CORREDOR);
const jogar = (entrada: string, ...opcoes: string[]) =>
  rodar(['jogar', '--json', ...opcoes], entrada);

async function salvoNoTurno1(nome: string) {
  const arquivo = gravar(nome, '');
  await jogar('leste\nsair', '--mapa', corredor, '--semente', 'a', '--salvar', arquivo);
  return arquivo;
}

it.each(MODOS.map(({ id }) => id))(
  'no modo %s, parar e continuar é como não parar',
  async (modo) => {
    const [antes, depois] = ['leste\nsul\nesperar\n', 'oeste\nnorte\nesperar\n'];
    const comeco = ['--semente', 'abc', '--modo', modo];
    const arquivo = join(pasta, `${modo}.json`);
    await jogar(antes, ...comeco, '--salvar', arquivo);
    await jogar(depois, '--carregar', arquivo, '--salvar', arquivo);

    expect((await jogar('', '--carregar', arquivo)).saida).toBe(
      (await jogar(antes + depois, ...comeco)).saida,
    );
    expect((await jogar('recomecar', '--carregar', arquivo)).saida).toBe(
      (await jogar('', ...comeco)).saida,
    );
    expect(readdirSync(pasta).filter((nome) => nome.endsWith('.tmp'))).toEqual([]);
  },
);

it.each<[string, (bom: string) => string]>([
  ['danificado', (bom) => bom.slice(0, 200)],
  ['mais nova', (bom) => JSON.stringify({ ...JSON.parse(bom), versao: 999 })],
  ['não é um jogo salvo', () => '{"notas":[10,9]}'],
  ['é um PDF', () => '%PDF-1.7'],
])('recusa e deixa intacto um arquivo ruim: %s', async (causa, estragar) => {
  const ruim = estragar(readFileSync(await salvoNoTurno1('ruim.json'), 'utf8'));
  const arquivo = gravar('ruim.json', ruim);
  for (const opcao of ['--carregar', '--salvar']) {
    const erros = expect.stringContaining(causa);
    expect(await jogar('esperar', opcao, arquivo)).toEqual({ codigo: 1, saida: '', erros });
    expect(readFileSync(arquivo, 'utf8')).toBe(ruim);
  }
});

it.each([join(pasta, 'nada', 'a.json'), join(corredor, 'a.json'), pasta, ''])(
  'avisa antes de jogar que não dá para gravar (%#)',
  async (destino) => {
    const erros = expect.stringContaining('Não consegui gravar');
    expect(await rodar(['jogar', '--salvar', destino], 'esperar')).toEqual({
      codigo: 1,
      saida: '',
      erros,
    });
  },
);

it('com --carregar, só aceita opções que concordam com o arquivo', async () => {
  const carregar = ['--carregar', await salvoNoTurno1('opcoes.json')];
  const iguais = await jogar(
    '',
    ...carregar,
    '--semente',
    'a',
    '--modo',
    'Clássico',
    '--mapa',
    corredor,
  );
  expect(JSON.parse(iguais.saida).turno).toBe(1);
  expect((await jogar('', ...carregar, '--semente', 'b')).codigo).toBe(2);
});

it('em um terminal, quem esqueceu o --carregar pode sair sem perder a partida antiga', async () => {
  const arquivo = await salvoNoTurno1('antiga.json');
  const antiga = readFileSync(arquivo, 'utf8');
  const nova = (entrada: string) => rodar(['jogar', '--salvar', arquivo], entrada, { tela: true });
  expect((await nova('sair\n')).erros).toContain('vai substituir');
  expect(readFileSync(arquivo, 'utf8')).toBe(antiga);
  await nova('esperar\nsair\n');
  expect(readFileSync(arquivo, 'utf8')).not.toBe(antiga);
});
