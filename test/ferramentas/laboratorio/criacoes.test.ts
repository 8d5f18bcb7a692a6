import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { ler, RAIZ } from '../../../ferramentas/sistema/arquivos';
import { arquivosDaReceita, arquivosDoMolde } from '../../../ferramentas/laboratorio/arquivosNovos';
import { ENTIDADES, spriteDe, SPRITES } from '../../../ferramentas/laboratorio/Criacao';
import { exportar } from '../../../ferramentas/laboratorio/trabalho/exportar';
import { importar } from '../../../ferramentas/laboratorio/trabalho/importar';
import { Trabalho } from '../../../ferramentas/laboratorio/trabalho/Trabalho';
import { TIPOS } from '../../../ferramentas/laboratorio/moldes/moldes';
import { mudar, type Projeto } from '../../../ferramentas/bancada/projeto/Projeto';
import { conferirTipos } from '../../../ferramentas/capitulos/conferirTipos';
import { montarKit } from '../../../ferramentas/site/kitDoLaboratorio';
import { rodarVerificacoes } from '../../../ferramentas/capitulos/rodarVerificacoes';

const kit = montarKit();
const jogo: Projeto = new Map(Object.entries(kit.jogo));
const CLASSE = `${ENTIDADES}inimigos/Morcego.ts`;
const TESTE = 'test/entidades/Morcego.test.ts';
const MORCEGO = arquivosDoMolde('inimigo', 'Morcego', jogo);
const DESENHO = MORCEGO.get(spriteDe('morcego'));

/** O laboratório recém-aberto: ele só sabe o que está nos arquivos. */
function abrir(arquivos: Projeto, nosso = jogo): Trabalho {
  const deposito = { atual: { arquivos, lixeira: [] }, guardar: (novo) => (deposito.atual = novo) };
  return new Trabalho(nosso, deposito as never);
}

const zipDe = (arquivos: Projeto) =>
  zipSync(Object.fromEntries([...arquivos].map(([nome, texto]) => [nome, strToU8(texto)])), {
    level: 0,
  });

describe('o desenho de uma criação', () => {
  /** Faz uma troca de cada vez, e recarrega a página depois de cada uma. */
  const editar = (arquivos: Projeto, ...trocas: [string | RegExp, string][]) =>
    trocas.reduce((meus, [de, para]) => {
      const trabalho = abrir(meus);
      trabalho.escrever(CLASSE, meus.get(CLASSE)!.replace(de, para));
      return trabalho.meus;
    }, arquivos);
  const id = (novo: string): [RegExp, string] => [/id: '.*'/, `id: '${novo}'`];
  const desenhos = (meus: Projeto) => [...meus].filter(([nome]) => nome.startsWith(SPRITES));
  const outra = "class Outra extends Inimigo { static ficha = { id: 'outra' }; }\n";

  it.each<[string, [string | RegExp, string][]]>([
    ['um id vazio', [id('')]],
    ['um id inválido', [id('Morcego Azul'), id('Morcego')]],
    ['o id de uma entidade do jogo', [id('orc')]],
    ['um id inválido e outro nome de classe', [id('?'), ['class Morcego', 'class Vampiro']]],
    [
      'o arquivo apagado e colado de novo',
      [
        [/[^]*/, ''],
        ['', MORCEGO.get(CLASSE)!],
      ],
    ],
    ['um id inválido e uma classe nova antes', [id('?'), [/^/, outra]]],
  ])('a acompanha depois de %s', (_, trocas) => {
    const meus = editar(MORCEGO, ...trocas, [/id: '.*',/, "id: 'vampiro',"]);
    expect(desenhos(meus)).toEqual([[spriteDe('vampiro'), DESENHO]]);
  });

  it('não é trocado com o de outra, nem tomado dela', () => {
    const rato = arquivosDoMolde('item', 'Rato', jogo);
    const meus = editar(mudar(MORCEGO, rato), id(''), id('rato'), id('ratos'));
    expect(meus.get(spriteDe('ratos'))).toBe(DESENHO);
    expect(meus.get(spriteDe('rato'))).toBe(rato.get(spriteDe('rato')));
  });

  it('volta para ela mesmo que tenha se soltado em outra versão do laboratório', () => {
    const solto = new Map(MORCEGO).set(CLASSE, MORCEGO.get(CLASSE)!.replace(...id('')));
    expect(desenhos(editar(solto, id('vampiro')))).toEqual([[spriteDe('vampiro'), DESENHO]]);
  });

  it('sem id, vai com ela para a lixeira e para o zip', () => {
    const semId = editar(MORCEGO, id(''));
    const trabalho = abrir(semId);
    trabalho.apagar(trabalho.criacoes[0]!);
    expect(trabalho.meus.size).toBe(0);
    const deVolta = importar('a.zip', exportar(semId, jogo), jogo);
    expect(desenhos(editar(deVolta, id('vampiro')))).toEqual([[spriteDe('vampiro'), DESENHO]]);
  });
});

describe('depois que os arquivos do jogo mudam de lugar', () => {
  const [ANTES, DEPOIS] = ['model/wumboss/Inimigo.ts', 'model/wumboss/seres/Monstro.ts'];
  const novo = mudar(
    jogo,
    new Map([
      [ANTES, undefined],
      [DEPOIS, jogo.get(ANTES)],
    ]),
  );
  const religado = MORCEGO.get(CLASSE)!.replace('../../Inimigo', '../../seres/Monstro');
  const trazer = (nome: string, bytes: Uint8Array) => {
    const trabalho = abrir(new Map(), novo);
    trabalho.acrescentar(importar(nome, bytes, novo), '');
    return trabalho.meus;
  };

  it('o que estava guardado é acertado uma vez, e a versão de antes fica na lixeira', () => {
    const trabalho = abrir(MORCEGO, novo);
    expect(trabalho.religar()).toEqual([
      expect.stringContaining('Acertei as importações de Morcego'),
    ]);
    expect(trabalho.religar()).toEqual([]);
    expect(trabalho.meus.get(CLASSE)).toBe(religado);
    const [descarte] = trabalho.deposito.atual.lixeira;
    expect(descarte?.arquivos.get(CLASSE)).toBe(MORCEGO.get(CLASSE));
  });

  it('uma classe solta e um zip da versão 1 abrem acertados, com o teste', () => {
    expect(trazer('Morcego.ts', strToU8(MORCEGO.get(CLASSE)!)).get(CLASSE)).toBe(religado);
    const v1 = new Map<string, string>(
      Object.entries(JSON.parse(ler(RAIZ, 'test/ferramentas/laboratorio/zip-v1.json'))),
    );
    const meus = trazer('a.zip', zipDe(v1));
    expect([...meus.keys()]).toEqual([...v1.keys()]);
    expect(meus.get(CLASSE)).toContain("import { Inimigo } from '../../seres/Monstro';");
    expect(meus.get(TESTE)).toBe(v1.get(TESTE));
  });

  it.each(['', 'model/'])('de um projeto (%s…), vem só o que é dela, com os ajudantes', (pasta) => {
    const CALMO = 'model/wumboss/Calmo.ts';
    const dela = new Map(MORCEGO)
      .set(CLASSE, `import { Calmo } from '../../Calmo';\n${MORCEGO.get(CLASSE)}`)
      .set(CALMO, "import type { Inimigo } from './Inimigo';\nexport class Calmo {}");
    const GOBLIN = `${ENTIDADES}inimigos/Goblin.ts`;
    const projeto = new Map([...jogo, ...dela].filter(([nome]) => nome.startsWith(pasta)));
    projeto.set(`${ENTIDADES}antigos/Goblin.ts`, jogo.get(GOBLIN)!).delete(GOBLIN);

    const meus = trazer('projeto.zip', zipDe(projeto));
    const codigos = [...meus.keys()].filter((nome) => nome.endsWith('.ts'));
    expect(codigos).toEqual(pasta ? [CLASSE, CALMO] : [CLASSE, TESTE, CALMO]);
    expect(meus.get(CLASSE)).toBe(`import { Calmo } from '../../Calmo';\n${religado}`);
    expect(meus.get(CALMO)).toContain("from './seres/Monstro'");
  });
});

it('os testes genéricos compilam, passam para qualquer criação válida e pegam um gancho que falha', async () => {
  let meus: Projeto = mudar(new Map(), ...kit.receitas.map((uma) => arquivosDaReceita(uma, jogo)));
  for (const tipo of TIPOS) {
    const novos = [...arquivosDoMolde(tipo, `Meu ${tipo}`, mudar(jogo, meus))];
    meus = mudar(meus, new Map(novos.filter(([nome]) => !nome.startsWith('test/'))));
  }
  const herdar = (classe: string, base: string, corpo = ''): [string, string] => [
    `${ENTIDADES}inimigos/${classe}.ts`,
    `import { ${base.replace(/.*\//, '')} } from '../${base}';
export class ${classe} extends ${base.replace(/.*\//, '')} {
  static ${base.startsWith('..') ? '' : 'override'} readonly ficha = { id: '${classe.toLowerCase()}', nome: 'X', emoji: '❓' };
  ${corpo}
}`,
  ];
  const estranhas = [
    herdar('Maca', 'itens/Cogumelo'),
    herdar(
      'Estatua',
      '../Inimigo',
      'vidaMaxima = 1; ataque = 99; defesa = 9; override aoSerAvistado() {}',
    ),
    herdar('Eterno', '../Efeito', 'duracao = 1e9; override paralisa = true;'),
    herdar('Muro', 'terrenos/Parede'),
    herdar('Besta', 'itens/Arco'),
    herdar('Maga', 'herois/Heroi'),
    herdar('Quebrada', '../Item', "override aoSerPego() { throw new Error('Ops'); }"),
  ];
  const zip = Object.entries(unzipSync(exportar(mudar(meus, new Map(estranhas)), jogo)));
  const arquivos = new Map(zip.map(([nome, bytes]) => [nome, strFromU8(bytes)]));
  const testes = [...arquivos.keys()].filter((nome) => nome.startsWith('test/'));
  expect(testes).toHaveLength(7 + TIPOS.length + estranhas.length);

  // Juntos em um arquivo, eles carregam o jogo uma vez só.
  const todos = testes.map((teste) => `import '../${teste.replace(/\.ts$/, '')}';`).join('\n');
  const projeto = new Map([...jogo, ...arquivos, ['test/todos.test.ts', todos]]);
  const [placar] = await rodarVerificacoes([{ projeto, verificacao: 'test/todos.test.ts' }]);
  expect(placar?.falharam).toEqual([expect.stringContaining('Ops')]);
  expect(placar?.passaram).toHaveLength(2 * testes.length - 2);
  expect(await conferirTipos([projeto])).toEqual([[]]);
}, 120_000);
