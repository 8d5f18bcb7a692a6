import { describe, expect, it } from 'vitest';
import { ler } from '../../../scripts/arquivos';
import { Navegador } from './apoio';
import { capitulo, PEQUENO } from './pequeno';

// Este arquivo é a promessa do formato: nunca o mude. Uma versão nova ganha outro, ao lado dele.
const DOURADO = ler(import.meta.dirname, 'progresso-v1.json');

async function comDourado(tutorial = PEQUENO) {
  const navegador = new Navegador(tutorial);
  const progresso = await navegador.aba();
  await progresso.importar(new Blob([DOURADO]));
  return { navegador, progresso };
}

describe('o formato do progresso', () => {
  it('abre a versão 1, e a exporta sem perder nada', async () => {
    const { progresso } = await comDourado();
    const dois = progresso.abrir(2);
    expect(progresso.nome).toBe("Conceição d'Ávila");
    expect(Object.fromEntries(dois.arquivos)).toEqual({
      'src/a.ts': "const nome = 'Zé';\n",
      'view/pronto.ts': 'pronto',
      'model/Dragão.ts': '// 🐉\n',
    });
    const { nome, conteudo } = progresso.exportar();
    expect(nome).toMatch(/^progresso-conceicao-d-avila-\d{4}-\d\d-\d\d\.json$/);
    expect(JSON.parse(conteudo as string)).toEqual(JSON.parse(DOURADO));
    dois.restaurar();
    expect([dois.arquivos.get('src/b.ts'), dois.placar('capitulo')?.passaram]).toEqual([
      'o meu b',
      1,
    ]);
  });

  it('abre depois que os capítulos mudam, e guarda até os que sumiram', async () => {
    const novo = capitulo(1, { 'src/b.ts': 'b novo', 'src/c.ts': 'c' }, {});
    const { progresso } = await comDourado({ ...PEQUENO, capitulos: [novo] });
    expect(Object.fromEntries(progresso.abrir(1).arquivos)).toEqual({
      'src/a.ts': "const nome = 'Zé';\n",
      'src/b.ts': 'b novo',
      'src/c.ts': 'c',
    });
    expect(progresso.exportar().conteudo).toContain('🐉');
  });

  it('abre o que o Bloco de Notas salvou de novo', async () => {
    const progresso = await new Navegador(PEQUENO).aba();
    const texto = `\uFEFF${DOURADO.replaceAll('\n', '\r\n')}`;
    await progresso.importar(new Blob([Buffer.from(texto, 'utf16le')]));
    expect(progresso.nome).toBe("Conceição d'Ávila");
  });

  const com = (de: string, por: string) => DOURADO.replace(de, por);
  it.each([
    ['vazio', '', 'está vazio'],
    ['um texto qualquer', 'olá', 'não é um progresso'],
    ['outro JSON', 'null', 'não é um progresso'],
    ['um zip', 'PK\x03\x04', 'arquivo compactado'],
    ['um jogo salvo', '{"formato":"wumboss-jogo-salvo","versao":1}', 'é um jogo salvo'],
    ['cortado', DOURADO.slice(0, 500), 'está incompleto'],
    ['mais novo', com('"versao": 1', '"versao": 2'), 'oficina mais nova'],
    ['enorme', ' '.repeat(21 * 2 ** 20), 'mais de 20 MB'],
    ['com ../', com('src/a.ts', '../x'), 'no capítulo 1, "../x"'],
    ['com src/../', com('src/a.ts', 'src/../../x'), '"src/../../x"'],
    ['com barra invertida', com('src/a.ts', 'src/..\\\\x'), 'danificado'],
    ['que troca o package.json', com('src/a.ts', 'package.json'), '"package.json"'],
    ['sem um dos textos', com('"src/a.ts": 0', '"src/a.ts": 9'), '"src/a.ts"'],
    ['com uma data impossível', com('2026-03-10', '2026-13-10'), '"data"'],
  ])('recusa um arquivo %s, e não muda nada', async (_, conteudo, mensagem) => {
    const { navegador, progresso } = await comDourado();
    const antes = [progresso.caderno, new Map(navegador.dados)];
    await expect(progresso.importar(new Blob([conteudo]))).rejects.toThrow(mensagem);
    expect([progresso.caderno, navegador.dados]).toEqual(antes);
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
