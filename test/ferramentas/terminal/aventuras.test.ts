import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { AventuraPronta } from '../../../controller/wumboss/AventuraPronta';
import { abrirAventura } from '../../../ferramentas/terminal/jogar/abrirAventura';
import { BOLO, catalogo, corredor } from '../../arquivos/aventura/apoio';
import { CORREDOR, pastaDeTeste, rodar } from './apoio';

const { pasta, gravar } = pastaDeTeste();
const FUGA =
  'Aventura: A Fuga\nHistória: Era noite.\nFinal: Amanheceu.\n' +
  corredor('Cela', 'P@1', '1: porta para Pátio') +
  corredor('Pátio', '1_>P', '1: porta para Cela').replace('\n', '\nTexto: Que lua!\n');
const fuga = gravar('fuga.txt', FUGA);
const estado = async (entrada: string, ...opcoes: string[]) =>
  JSON.parse((await rodar(['jogar', '--json', ...opcoes], entrada)).saida);

it.each([[[]], [['--sem-mapa']]])('conta a história da aventura, e só ela %j', async (opcoes) => {
  const { saida } = await rodar(['jogar', '--aventura', fuga, ...opcoes], 'leste\nleste\n');
  expect(saida).toMatch(/^A FUGA .*Era noite\..*Encontre a Saída.*Que lua!.*Vitória.*Amanheceu\./s);
  expect(saida).not.toMatch(/Wumboss|Chave|poço/i);
});

it('uma sala avulsa não fala do Wumboss, e aceita qualquer herói', async () => {
  const opcoes = ['--mapa', gravar('corredor.csv', CORREDOR), '--heroi', 'Caçadora'];
  expect((await rodar(['jogar', ...opcoes])).saida).not.toMatch(/Wumboss|Chave|poço/i);
  expect(await estado('', ...opcoes)).toMatchObject({ heroi: 'cacadora', mapa: 'Corredor' });
});

it('o jogo salvo continua, desfaz e recomeça sem o arquivo da aventura', async () => {
  const [copia, salvo] = [gravar('copia.txt', FUGA), join(pasta, 'fuga.json')];
  await estado('leste', '--aventura', copia, '--salvar', salvo);
  rmSync(copia);
  const depois = (entrada: string, ...opcoes: string[]) =>
    estado(entrada, '--carregar', salvo, ...opcoes);
  expect(await depois('leste')).toMatchObject({
    situacao: 'vitoria',
    modo: 'aventura',
    aventura: 'A Fuga',
  });
  expect(await depois('desfazer')).toMatchObject({ turno: 0, sala: 1 });
  expect(await depois('recomecar\nleste', '--aventura', fuga)).toMatchObject({ turno: 1, sala: 2 });
  expect(
    (await rodar(['jogar', '--carregar', salvo, '--aventura', gravar('bolo.txt', BOLO)])).codigo,
  ).toBe(2);
});

it('abre pelo nome uma das que vêm com o jogo, e por --mapa a de um arquivo', async () => {
  const prontas = [new AventuraPronta('data/aventuras/Até já.txt', FUGA)];
  const abrir = (nome: string) => abrirAventura(nome, catalogo, undefined, prontas);
  expect([abrir('ate-ja').titulo, abrir('a fuga').id]).toEqual(['A Fuga', 'ate-ja']);
  expect(() => abrir('outra')).toThrow('As que vêm com o jogo são: ate-ja.');
  expect(await estado('', '--mapa', fuga)).toMatchObject({ aventura: 'A Fuga' });
});

it.each([
  [1, 'Não há arquivo nem aventura', ['--aventura', 'outra']],
  [1, 'o arquivo ou a pasta não existe', ['--aventura', 'outra.txt']],
  [2, 'e não os dois', ['--aventura', 'a.txt', '--mapa', 'b.csv']],
  [2, 'não se joga no modo expedicao', ['--aventura', 'a.txt', '--modo', 'expedicao']],
  [2, 'Não existe o herói "saci"', ['--aventura', 'a.txt', '--heroi', 'saci']],
  [2, 'não tem a opção --aventura', ['pacgo', '--aventura', 'a.txt']],
])('sai com %i e diz "%s"', async (codigo, causa, opcoes) => {
  expect(await rodar(['jogar', ...opcoes])).toMatchObject({
    codigo,
    erros: expect.stringContaining(causa),
  });
});

it('o que o robô joga em uma aventura dá o mesmo em "jogar"', async () => {
  const comeco = ['--aventura', fuga, '--semente', 'a'];
  const { comandos, situacao } = JSON.parse((await rodar(['simular', ...comeco, '--json'])).saida);
  expect(situacao).toBe('vitoria');
  expect(await estado(comandos.join('\n'), ...comeco)).toMatchObject({ situacao });
});

it('"validar" reconhece uma aventura pelo conteúdo', async () => {
  const validar = (texto: string, ...opcoes: string[]) =>
    rodar(['validar', gravar('x.txt', texto), ...opcoes]);
  expect((await validar(BOLO)).saida).toMatch(
    /^A aventura "O Sumiço do Bolo de Fubá" é válida: 3 salas/,
  );
  expect(JSON.parse((await validar(FUGA, '--json')).saida)).toMatchObject({
    valido: true,
    jogo: 'wumboss',
    linhas: ['PPP', 'P@1', 'PPP', 'PPPP', '1_>P', 'PPPP'],
    aventura: { titulo: 'A Fuga' },
  });
  const semChave = BOLO.replace('Pk', 'P_');
  expect((await validar(semChave)).codigo).toBe(0);
  const estrito = await validar(semChave, '--json', '--estrito');
  expect(estrito.codigo).toBe(1);
  expect(JSON.parse(estrito.saida).erros[0]).toMatchObject({ linha: 14, coluna: 9 });
});
