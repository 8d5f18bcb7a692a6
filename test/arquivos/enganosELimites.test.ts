import { strToU8, zipSync } from 'fflate';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { build } from 'vite';
import { describe, expect, it } from 'vitest';
import { MAIOR_ARQUIVO, MAIOR_TEXTO } from '../../controller/arquivos/limites';
import { conferirDados } from '../../ferramentas/construcao/partes/conferirDados';
import { lerComandos } from '../../ferramentas/terminal/jogar/lerComandos';
import { lerTexto } from '../../controller/wumboss/pagina/arquivoDoJogo';
import { importar as abrirNoLaboratorio } from '../../ferramentas/laboratorio/trabalho/importar';
import { importar as abrirNoEditor } from '../../ferramentas/mapas/arquivos';
import { lerLink } from '../../ferramentas/mapas/link';
import { lerDeFora } from '../../ferramentas/bancada/editor/lerDeFora';
import { lerArquivoDeProgresso } from '../../ferramentas/progresso/formato/arquivoDeProgresso';
import { textosDeDados } from '../../tutorial/projeto/apoio/textosDeDados.js';
import { ler } from '../../ferramentas/sistema/arquivos';
import { CORREDOR, pastaDeTeste, rodar } from '../ferramentas/terminal/apoio';
import { JOGOS } from '../ferramentas/mapas/apoio';
import { CODIFICACOES, DESENHOS, validar } from './apoio';

const { pasta, gravar } = pastaDeTeste();
const TODOS = [...Object.keys(DESENHOS), 'espaco'];
const binario = (comeco: string) => Buffer.from(comeco, 'latin1');

describe('um arquivo entregue por engano', () => {
  it.each([
    ['sala.xlsx', 'PK\x03\x04', 'planilha'],
    ['sala.xls', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', 'planilha'],
    ['sala.pdf', '%PDF-1.7', 'PDF'],
    ['sala.bmp', 'BM\x36\x10\0\0\0\0\0\0', 'imagem'],
    ['sala.heic', '\0\0\0\x18ftypheic', 'imagem'],
    // Uma foto passa de qualquer limite, mas o que importa dizer é que ela é uma foto.
    ['foto.jpg', '\xff\xd8\xff'.padEnd(MAIOR_ARQUIVO.mapa + 1), 'imagem'],
  ])(
    '%s ouve o que é, e como salvar um CSV, por onde quer que entre',
    async (nome, comeco, oQueE) => {
      const bytes = binario(comeco);
      const mensagem = new RegExp(`${oQueE}.*CSV`);
      const arquivo = gravar(nome, bytes);
      const pedidos = [
        ['validar', arquivo],
        ['jogar', '--carregar', arquivo],
        ...TODOS.map((jogo) => ['jogar', jogo, '--mapa', arquivo]),
      ];
      for (const pedido of pedidos) {
        expect(await rodar(pedido)).toEqual({
          codigo: 1,
          saida: '',
          erros: expect.stringMatching(mensagem),
        });
      }
      expect(() => abrirNoEditor(nome, bytes, JOGOS)).toThrow(mensagem);
      expect(() => abrirNoLaboratorio(nome, bytes, new Map())).toThrow(mensagem);
      await expect(lerDeFora(new File([bytes], nome))).rejects.toThrow(mensagem);
      await expect(lerTexto(new File([bytes], nome))).rejects.toThrow(mensagem);
      await expect(lerArquivoDeProgresso(new Blob([bytes]), async () => [])).rejects.toThrow(oQueE);
    },
  );

  it.each(TODOS)('uma planilha salva como XML também, em %s', (jogo) => {
    expect(validar(jogo, '<?xml version="1.0"?>').erros[0].mensagem).toMatch(/XML.*tipo CSV/);
  });

  it('um labirinto salvo como .csv ouve qual opção usar', async () => {
    const arquivo = gravar('labirinto.csv', '#;#;#;#\n#;G;.;#\n#;#;#;#');
    expect((await rodar(['validar', arquivo])).erros).toContain('use --jogo pacgo');
    const { saida } = await rodar(['jogar', 'pacgo', '--mapa', arquivo, '--json']);
    expect(JSON.parse(saida).opcoes).toEqual({ labirinto: null, nivel: 'facil', jogadores: '1' });
  });
});

describe.each(Object.entries(CODIFICACOES))('salvo em %s', (codificacao, codificar) => {
  const doWindows = (texto: string) => codificar(texto.replaceAll('\n', '\r\n'));

  it('um jogo salvo abre', async () => {
    const arquivo = gravar('jogo.json', '');
    const opcoes = [
      '--mapa',
      gravar('sala.csv', CORREDOR),
      '--semente',
      '=ação',
      '--salvar',
      arquivo,
    ];
    await rodar(['jogar', ...opcoes], 'leste');
    gravar('jogo.json', doWindows(JSON.stringify(JSON.parse(ler(arquivo)), null, 2)));
    const { saida } = await rodar(['jogar', '--carregar', arquivo, '--json']);
    expect(JSON.parse(saida)).toMatchObject({ semente: 'ação', turno: 1 });
  });

  it('um progresso e uma classe abrem', async () => {
    const progresso = ler(import.meta.dirname, '../ferramentas/progresso/progresso-v1.json');
    const caderno = await lerArquivoDeProgresso(
      new Blob([doWindows(progresso.replace('🐉', ''))]),
      async () => [],
    );
    expect(caderno.nome).toBe("Conceição d'Ávila");
    const classe = "export class Cao extends Inimigo {\n  static ficha = { nome: 'Cão' };\n}";
    const aberto = abrirNoLaboratorio('Cao.ts', doWindows(classe), new Map());
    expect([...aberto.values()]).toEqual([classe]);
  });

  it('um arquivo de data/ entra no jogo com os acentos', async () => {
    const texto = 'Salão\nP;P';
    const entry = gravar(`${codificacao}/a.js`, "export { default } from './data/a.csv?raw';");
    gravar(`${codificacao}/data/a.csv`, codificar(texto));
    const [{ output }] = (await build({
      configFile: false,
      root: pasta,
      logLevel: 'silent',
      plugins: [textosDeDados],
      build: { write: false, lib: { entry, formats: ['es'] } },
    })) as { output: { code: string }[] }[];
    expect(output[0].code).toContain(JSON.stringify(texto));
  });
});

it('a construção aponta o que, em data/, não entraria no jogo', () => {
  for (const nome of ['a.csv', 'b.xlsx', '~$b.xlsx', '.~lock.a.csv#']) {
    gravar(`projeto/data/salas/arco/${nome}`, CORREDOR);
  }
  const projeto = join(pasta, 'projeto');
  expect(conferirDados(projeto)).toEqual([expect.stringMatching(/arco\/b.xlsx fica fora.*CSV/)]);
  gravar('projeto/data/pacgo/c.txt', 'PK\x03\x04');
  expect(() => conferirDados(projeto)).toThrow(/data\/pacgo\/c.txt.*planilha.*CSV/);
});

describe('além dos limites', () => {
  it.each(TODOS)('um mapa de %s é recusado pelo tamanho', (jogo) => {
    const bytes = Buffer.alloc(MAIOR_ARQUIVO.mapa + 1, '#');
    expect(validar(jogo, bytes).erros[0].mensagem).toContain('passa de 1 MB');
  });

  it('um jogo salvo e um link também', async () => {
    const enorme = new File([Buffer.alloc(MAIOR_ARQUIVO.jogoSalvo + 1, '{')], 'a.json');
    await expect(lerTexto(enorme)).rejects.toThrow('passa de 30 MB');
    const link = `#jogo=pacgo&nome=${'a'.repeat(MAIOR_TEXTO.endereco)}`;
    expect(() => lerLink(link, JOGOS)).toThrow('comprido demais');
  });

  it('de um zip, vale o que sai dele, e não o que ele declara', () => {
    const grande = strToU8(' '.repeat(MAIOR_ARQUIVO.laboratorio + 1));
    const zip = Buffer.from(zipSync({ 'model/a.ts': grande }, { level: 1 }));
    zip.writeUInt32LE(10, 22);
    zip.writeUInt32LE(10, zip.lastIndexOf('PK\x01\x02') + 24);
    expect(() => abrirNoLaboratorio('a.zip', zip, new Map())).toThrow('passa de 5 MB');
  });

  it('um comando é pulado, e o jogo segue', async () => {
    const entrada = `leste\n${'a'.repeat(20 * MAIOR_TEXTO.comando)}\r\nleste`;
    const { saida, erros } = await rodar(
      ['jogar', '--mapa', gravar('sala.csv', CORREDOR), '--json'],
      entrada,
    );
    expect(JSON.parse(saida).turno).toBe(2);
    expect(erros).toBe('Linha 2: Um comando tem até 10.000 caracteres. Pulei este.\n');
  });
});

describe('a entrada do terminal', () => {
  function ouvir(pedacos: Iterable<Buffer>) {
    const recebidos: string[] = [];
    const ouvinte = { aberta: true, receber: (texto: string) => void recebidos.push(texto) };
    const terminal = { entrada: Readable.from(pedacos), aoInterromper() {} };
    return lerComandos(terminal as never, {} as never, ouvinte).then(() => recebidos);
  }

  it.each(['UTF-8 com BOM', 'UTF-16 LE', 'UTF-16 BE'])(
    'pode vir em %s, aos pedaços',
    async (nome) => {
      const bytes = CODIFICACOES[nome]('recomeçar\r\nsul');
      expect(await ouvir([...bytes].map((byte) => Buffer.of(byte)))).toEqual(['recomeçar', 'sul']);
    },
  );

  it('é abandonada se uma linha não acaba nunca', async () => {
    const pedaco = Buffer.alloc(2 ** 20, 'a');
    function* semFim() {
      for (;;) yield pedaco;
    }
    await expect(ouvir(semFim())).rejects.toThrow('Mande um comando em cada linha');
  });
});
