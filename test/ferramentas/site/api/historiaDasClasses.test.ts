import { expect, it } from 'vitest';
import { mudar } from '../../../../ferramentas/bancada/projeto/Projeto';
import { criarPasso } from '../../../../ferramentas/capitulos/Capitulo';
import { classesDoCapitulo } from '../../../../ferramentas/site/tutorial/classesDoCapitulo';
import { historiaDasClasses } from '../../../../ferramentas/capitulos/historiaDasClasses';

const SALA = 'model/wumboss/Sala.ts';
const mapa = (arquivos) => new Map<string, string>(Object.entries(arquivos));

const capitulos = [];
for (const [escritos, prontos = {}] of [
  [{ 'model/Sala.ts': 'export class Sala {}', 'a/Velha.ts': 'export class Velha {}' }],
  [{ 'model/Sala.ts': 'export class Sala { a = 1; }' }, { 'a/Som.ts': 'export class Som {}' }],
  [{ 'model/Sala.ts': undefined, [SALA]: "import 'x';\n\nexport class Sala { a = 1; }" }],
  [{ [SALA]: 'export class Sala { a = 2; }', 'b/Som.ts': 'export class Som {}', 'c.ts': '' }],
]) {
  const inicio = mudar(capitulos.at(-1)?.fim ?? new Map(), mapa(prontos));
  const passo = criarPasso('1', inicio, mapa(escritos), new Map());
  const numero = capitulos.length + 1;
  capitulos.push({ numero, fornecidos: mapa(prontos), inicio, passos: [passo], fim: passo.depois });
}
const historia = historiaDasClasses(capitulos);

it('a história segue a classe que muda de pasta, e não confunde duas de mesmo nome', () => {
  const resumo = [...historia].map(([arquivo, aparicoes]) => [
    arquivo,
    aparicoes.map(({ capitulo, papel }) => `${papel} ${capitulo.numero}`).join(', '),
  ]);
  expect(Object.fromEntries(resumo)).toEqual({
    [SALA]: 'nasce 1, muda 2, muda 4',
    'a/Velha.ts': 'nasce 1',
    'a/Som.ts': 'chega 2',
    'b/Som.ts': 'nasce 4',
  });
});

it('o capítulo aponta para a página de hoje, e só das classes que ainda existem', () => {
  const html = (indice) => classesDoCapitulo(capitulos[indice], historia, (link) => link);
  expect(html(0)).toContain(`Nascem aqui:</strong> <a href="../../../${SALA}">Sala</a>, Velha.`);
  expect(html(2)).toBe('');
});
