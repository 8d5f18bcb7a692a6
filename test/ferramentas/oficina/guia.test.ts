import { describe, expect, it } from 'vitest';

import type { Projeto } from '../../../ferramentas/bancada/projeto/Projeto';
import { temCodigo } from '../../../ferramentas/capitulos/Capitulo';
import { lerCapitulos } from '../../../ferramentas/capitulos/lerCapitulos';

import { localizar } from '../../../ferramentas/oficina/localizar';
import { Roteiro } from '../../../ferramentas/oficina/Roteiro';

describe('achar o lugar de um trecho', () => {
  const antes =
    "montarPalco();\nconst nome = 'Lia';\n\ndesenhar('heroi', 4, 4);\nescrever(nome, 4, 3);\n";
  const depois = antes.replace("'Lia';", "'Lia';\nconst coluna = 4;").replace('4, 4', 'coluna, 4');
  const achar = (...linhas: string[]) =>
    localizar(antes, depois, ['montarPalco();', ...linhas].join('\n'));

  it('aceita outro nome, outro herói, outras aspas e linhas a mais', () => {
    const achado = achar(
      'const nome="Maria Conceição"',
      '// o meu herói',
      "desenhar('cacadora', 2, 4);",
      'escrever(nome, 2, 3);',
    );
    expect(achado).toEqual({
      estado: 'pendente',
      linha: 2,
      marcas: [
        { linha: 2, tipo: 'abaixo' },
        { linha: 4, tipo: 'apague' },
        { linha: 4, tipo: 'abaixo' },
      ],
    });
  });

  it('aponta a linha que ficou quase certa, e a antiga que não foi apagada', () => {
    const { marcas } = achar(
      "const nome = 'Lia';",
      'const colna = 4;',
      "desenhar('heroi', 4, 4);",
      "desenhar('heroi', coluna, 4);",
    );
    expect(marcas).toEqual([
      { linha: 3, tipo: 'compare' },
      { linha: 4, tipo: 'apague' },
    ]);
  });

  it('dá por feita a mudança com os valores da pessoa', () => {
    const feito = achar(
      "const nome = 'Zé';",
      'const coluna = 7;',
      "desenhar('cacadora', coluna, 1);",
    );
    expect(feito).toMatchObject({ estado: 'feito', marcas: [] });
  });

  it('diz que não achou, em vez de chutar', () => {
    expect(localizar(antes, depois, 'function outraCoisa() {\n}').estado).toBe('perdido');
    expect(localizar(antes, depois, '').estado).toBe('perdido');
  });
});

describe('em todos os capítulos', () => {
  const capitulos = lerCapitulos().filter(temCodigo);
  const comOutroGosto = (projeto: Projeto) =>
    new Map(
      [...projeto].map(([arquivo, texto]) => [
        arquivo,
        `// Meu!\n${texto.replaceAll('Lia', 'Zé').replaceAll("'", '"')}`,
      ]),
    );

  const esperado = (adiante: number) =>
    adiante < 0 ? /feito/ : adiante > 0 ? /adiante/ : /pendente|criar|apagar/;

  it('o quadro que cria o CSV aceita a sala que a pessoa desenhou', () => {
    const { passos } = capitulos.find(({ numero }) => numero === 15)!;
    const quadro = { passo: passos[0]!, arquivo: 'data/minha-sala.csv' };
    const estado = (texto: string) =>
      new Roteiro(passos).situar(quadro, new Map([[quadro.arquivo, texto]])).estado;
    expect([estado(''), estado('P,P,P\nP,_,P\nP,P,P\n')]).toEqual(['pendente', 'feito']);
  });

  it('as linhas certas, na ordem errada, não fecham o passo', () => {
    const { passos } = capitulos.find(({ numero }) => numero === 1)!;
    const quadro = { passo: passos[3]!, arquivo: 'src/navegador/principal.ts' };
    const texto = quadro.passo.depois.get(quadro.arquivo)!.replace('let linha = 1;', '');
    const projeto = new Map([[quadro.arquivo, `${texto}let linha = 1;\n`]]);
    expect(new Roteiro(passos).conferir([quadro], projeto).get(quadro)!.estado).toBe('pendente');
  });

  it.each(capitulos)(
    'no $nome, cada passo falta até ser feito, e não volta a faltar',
    ({ passos }) => {
      const roteiro = new Roteiro(passos);
      const quadros = passos.flatMap((passo) =>
        [...passo.mudancas]
          .filter(([arquivo, texto]) => texto !== passo.antes.get(arquivo))
          .map(([arquivo]) => ({ passo, arquivo })),
      );
      const enganos = [passos[0]!.antes, ...passos.map(({ depois }) => depois)].flatMap(
        (versao, feitos) => {
          const soOsDoCapitulo = new Map(
            [...versao].filter(([a]) => quadros.some((q) => q.arquivo === a)),
          );
          return [...roteiro.conferir(quadros, comOutroGosto(soOsDoCapitulo))]
            .filter(
              ([{ passo }, { estado }]) => !esperado(passos.indexOf(passo) - feitos).test(estado),
            )
            .map(
              ([{ passo, arquivo }, { estado }]) =>
                `com ${feitos} passos: ${passo.nome}, ${arquivo}: ${estado}`,
            );
        },
      );
      expect(enganos).toEqual([]);
    },
  );
});
