import { describe, expect, it } from 'vitest';
import { ler } from '../../../ferramentas/sistema/arquivos';
import { lerCaderno } from '../../../ferramentas/progresso/formato/formato';
import { Navegador } from './apoio';
import { capitulo, PEQUENO } from './pequeno';

// Estes arquivos são a promessa do formato: nunca os mude. Uma versão nova ganha outro, ao lado.
const DOURADO = ler(import.meta.dirname, 'progresso-v1.json');
const DOURADO_2 = ler(import.meta.dirname, 'progresso-v2.json');

async function comDourado(tutorial = PEQUENO, texto = DOURADO, base = PEQUENO.capitulos) {
  const navegador = new Navegador(tutorial, base);
  const progresso = await navegador.aba();
  await progresso.importar(new Blob([texto]));
  return { navegador, progresso };
}

describe('o formato do progresso', () => {
  it.each([
    [1, DOURADO, PEQUENO.capitulos],
    [2, DOURADO_2, []],
  ])('abre a versão %i inteira, mesmo depois que os capítulos mudam', async (_, texto, base) => {
    const capitulos = [1, 2].map((n) => capitulo(n, { 'src/c.ts': 'c' }, { 'src/c.ts': 'd' }));
    const { progresso } = await comDourado({ ...PEQUENO, capitulos }, texto, base);
    const [um, dois] = [progresso.abrir(1), progresso.abrir(2)];
    expect(progresso.caderno.nome).toBe("Conceição d'Ávila");
    expect(Object.fromEntries(um.arquivos)).toEqual({
      'src/a.ts': "const nome = 'Zé';\n",
      'src/b.ts': 'b0',
    });
    expect(um.placar('capitulo')?.concluidoEm).toBe('2026-03-09T12:50:00.000Z');
    expect(Object.fromEntries(dois.arquivos)).toEqual({
      'src/a.ts': "const nome = 'Zé';\n",
      'view/pronto.ts': 'pronto',
      'model/Dragão.ts': '// 🐉\n',
    });
    dois.restaurar();
    expect([dois.arquivos.get('src/b.ts'), dois.placar('capitulo')?.passaram]).toEqual([
      'o meu b',
      1,
    ]);
  });

  it('exporta a versão 2 como a leu, até os capítulos que o tutorial não tem mais', async () => {
    const { progresso } = await comDourado({ ...PEQUENO, capitulos: [] }, DOURADO_2, []);
    const { nome, conteudo } = progresso.exportar();
    expect(nome).toMatch(/^progresso-conceicao-d-avila-\d{4}-\d\d-\d\d\.json$/);
    expect(JSON.parse(conteudo as string)).toEqual(JSON.parse(DOURADO_2));
  });

  it('só busca a base para um progresso da versão 1', async () => {
    const semBase = () => Promise.reject(new Error('sem base'));
    await expect(lerCaderno(DOURADO, semBase)).rejects.toThrow('sem base');
    expect((await lerCaderno(DOURADO_2, semBase)).nome).toBe("Conceição d'Ávila");
  });

  it('acha o capítulo que mudou de número, e guarda exercícios que não conhece', async () => {
    const antes = { ...capitulo(1, { 'src/a.ts': 'a' }, {}), nome: '01-gato' };
    const progresso = await new Navegador({ ...PEQUENO, capitulos: [antes] }).aba();
    progresso.abrir(1).escrever('src/a.ts', 'meu');
    progresso.abrir(1).registrar('desafio', 1, 1);
    const texto = (progresso.exportar().conteudo as string).replace('"desafio"', '"palpite-3"');

    const capitulos = [
      capitulo(1, { 'src/a.ts': 'novo' }, {}),
      { ...antes, numero: 2, nome: '02-gato' },
    ];
    const depois = (await comDourado({ ...PEQUENO, capitulos }, texto)).progresso;
    expect([1, 2].map((n) => depois.abrir(n).arquivos.get('src/a.ts'))).toEqual(['novo', 'meu']);
    expect(depois.exportar().conteudo).toContain('"palpite-3":{"passaram":1');
  });

  it('abre o que o Bloco de Notas salvou de novo', async () => {
    const progresso = await new Navegador(PEQUENO).aba();
    const texto = `\uFEFF${DOURADO.replaceAll('\n', '\r\n')}`;
    await progresso.importar(new Blob([Buffer.from(texto, 'utf16le')]));
    expect(progresso.caderno.nome).toBe("Conceição d'Ávila");
  });

  const com = (de: string, por: string) => DOURADO.replace(de, por);
  it.each([
    ['vazio', '', 'está vazio'],
    ['um texto qualquer', 'olá', 'não é um progresso'],
    ['outro JSON', 'null', 'não é um progresso'],
    ['um zip', 'PK\x03\x04', 'arquivo compactado'],
    ['um jogo salvo', '{"formato":"wumboss-jogo-salvo","versao":1}', 'é um jogo salvo'],
    ['cortado', DOURADO.slice(0, 500), 'está incompleto'],
    ['mais novo', com('"versao": 1', '"versao": 3'), 'oficina mais nova'],
    ['enorme', ' '.repeat(51e6), 'mais de 50 MB'],
    ['com ../', com('src/a.ts', '../x'), 'no capítulo 1, "../x"'],
    ['com src/../', com('src/a.ts', 'src/../../x'), '"src/../../x"'],
    ['com barra invertida', com('src/a.ts', 'src/..\\\\x'), 'danificado'],
    ['que troca o package.json', com('src/a.ts', 'package.json'), '"package.json"'],
    ['sem um dos textos', com('"src/a.ts": 0', '"src/a.ts": 9'), '"src/a.ts"'],
    ['sem a edição', DOURADO_2.replace('"edicao": "', '$&x'), 'no capítulo 1, "edicoes"'],
    [
      'com uma verificação fora do lugar',
      DOURADO_2.replace('"verificacoes": {', '$&"../x": 0'),
      '"../x"',
    ],
    ['com uma data impossível', com('2026-03-10', '2026-13-10'), '"data"'],
  ])('recusa um arquivo %s, e não muda nada', async (_, conteudo, mensagem) => {
    const { navegador, progresso } = await comDourado();
    const antes = [progresso.caderno, new Map(navegador.registros)];
    await expect(progresso.importar(new Blob([conteudo]))).rejects.toThrow(mensagem);
    expect([progresso.caderno, navegador.registros]).toEqual(antes);
  });

  it.each(['../x.ts', 'x.ts', 'src/', 'src/A.ts', 'src/a.ts/b.ts', 'src/aux.ts', 'src/a?.ts'])(
    'não cria o arquivo %s',
    async (caminho) => {
      const trabalho = (await new Navegador(PEQUENO).aba()).abrir(1);
      expect(() => trabalho.escrever(caminho, '')).toThrow(caminho);
      expect(trabalho.arquivos.size).toBe(2);
    },
  );
});
