import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { arquivosDaReceita, arquivosDoMolde } from '../../../ferramentas/laboratorio/arquivosNovos';
import { lerCriacoes, spriteDe } from '../../../ferramentas/laboratorio/Criacao';
import { lerCores } from '../../../ferramentas/laboratorio/desenho/cores';
import { lerDesenho } from '../../../ferramentas/laboratorio/desenho/Desenho';
import { Deposito } from '../../../ferramentas/laboratorio/trabalho/Deposito';
import { exportar } from '../../../ferramentas/laboratorio/trabalho/exportar';
import { importar } from '../../../ferramentas/laboratorio/trabalho/importar';
import { Trabalho } from '../../../ferramentas/laboratorio/trabalho/Trabalho';
import { montarKit } from '../../../ferramentas/site/kitDoLaboratorio';
import { MesaDeMentira } from '../../apoio/MesaDeMentira';

const kit = montarKit();
// Sem as entidades que alguém tenha posto no projeto, para nenhum nome destes testes estar ocupado.
const ORC = 'model/wumboss/entidades/inimigos/Orc.ts';
const FICAM = [ORC, spriteDe('orc'), 'data/sprites/paleta.txt', 'src/raiz.ts'];
const jogo = new Map(Object.entries(kit.jogo).filter(([arquivo]) => FICAM.includes(arquivo)));
const CLASSE = 'model/wumboss/entidades/inimigos/Morcego.ts';
const TESTE = 'test/entidades/Morcego.test.ts';

function navegador() {
  const mesa = new MesaDeMentira();
  return { abrir: () => new Trabalho(jogo, new Deposito(mesa)) };
}

function comMorcego(trabalho = navegador().abrir()) {
  trabalho.acrescentar(arquivosDoMolde('inimigo', 'morcego', trabalho.arquivos), '');
  return trabalho;
}

function trocar(trabalho: Trabalho, de: string, para: string) {
  trabalho.escrever(CLASSE, trabalho.meus.get(CLASSE)!.replace(de, para));
}

describe('o trabalho do laboratório', () => {
  it('apaga a classe com o desenho, e os devolve mesmo em outra visita', () => {
    const { abrir } = navegador();
    const trabalho = comMorcego(abrir());
    const antes = trabalho.meus;
    trabalho.apagar(trabalho.criacoes[0]!);
    expect(trabalho.meus.size).toBe(0);
    expect(abrir().deposito.atual.lixeira).toMatchObject([{ arquivos: antes }]);
    trabalho.restaurar();
    expect(abrir().deposito.atual).toEqual({ arquivos: antes, lixeira: [] });
  });

  it('leva o desenho junto com o id, sem tomar o de ninguém no caminho', () => {
    const trabalho = comMorcego();
    const desenho = trabalho.meus.get(spriteDe('morcego'));
    const ids = ['morcego', '', 'or', 'orc', 'orca'];
    ids.slice(1).forEach((id, i) => trocar(trabalho, `id: '${ids[i]}'`, `id: '${id}'`));
    expect([...trabalho.meus.keys()]).toEqual([TESTE, spriteDe('orca'), CLASSE]);
    expect(trabalho.meus.get(spriteDe('orca'))).toBe(desenho);
  });

  it('não muda o código do jogo, nem aceita um nome ocupado', () => {
    const trabalho = comMorcego();
    trabalho.escrever(ORC, '');
    expect(trabalho.arquivos.get(ORC)).toBe(jogo.get(ORC));
    for (const nome of ['Orc', 'MORCEGO']) {
      expect(() => arquivosDoMolde('item', nome, trabalho.arquivos)).toThrow('já usa o nome');
    }
  });
});

describe('o teste de uma criação', () => {
  it('segue o nome da classe, letra por letra', () => {
    const trabalho = comMorcego();
    const nomes = ['Morcego', 'Morc', '', 'P', 'PartidaAberta', 'Pa', 'Pato'];
    nomes.slice(1).forEach((nome, i) => trocar(trabalho, `class ${nomes[i]} `, `class ${nome} `));
    expect(trabalho.testeDe(trabalho.criacoes[0]!)).toBe(TESTE);
    expect(trabalho.meus.get(TESTE)).toBe(
      comMorcego()
        .meus.get(TESTE)!
        .replace(/(?<!\/)Morcego/g, 'Pato'),
    );
  });

  it('é escrito na hora para quem não tem um, e só é guardado depois de mudar', () => {
    const { abrir } = navegador();
    const trabalho = comMorcego(abrir());
    trabalho.substituir(new Map([...trabalho.arquivos].filter(([um]) => um !== TESTE)), '');
    trabalho.substituir(trabalho.arquivos, '');
    const generico = trabalho.arquivos.get(TESTE)!;
    expect([generico.includes('está no catálogo'), trabalho.meus.has(TESTE)]).toEqual([
      true,
      false,
    ]);
    expect(importar('a.zip', exportar(trabalho.meus, jogo), jogo)).toEqual(trabalho.meus);

    trabalho.escrever(TESTE, `${generico}// meu`);
    expect(abrir().meus.get(TESTE)).toBe(`${generico}// meu`);
  });
});

describe('os arquivos do laboratório', () => {
  const { meus } = comMorcego();
  const zipDe = (arquivos: Iterable<readonly [string, string]>) =>
    zipSync(Object.fromEntries([...arquivos].map(([nome, texto]) => [nome, strToU8(texto)])));

  it('saem com o teste em que a pessoa mexeu, e voltam iguais', () => {
    const trabalho = comMorcego();
    trabalho.acrescentar(arquivosDoMolde('acao', 'Lançar', trabalho.arquivos), '');
    trabalho.escrever(TESTE, `${trabalho.meus.get(TESTE)}// meu`);
    const zip = exportar(trabalho.meus, jogo);
    expect(strFromU8(unzipSync(zip)[TESTE]!)).toContain('// meu');
    expect(importar('a.zip', zip, jogo)).toEqual(trabalho.meus);
  });

  it('põem uma ação solta na pasta das ações', () => {
    const [[caminho, texto]] = arquivosDoMolde('acao', 'Pular', jogo);
    expect([...importar('Pular.ts', strToU8(texto), jogo).keys()]).toEqual([caminho]);
  });

  it('voltam de uma pasta compactada no Windows, de um projeto inteiro, ou soltos', () => {
    const doWindows = [...meus].map(
      ([nome, texto]) =>
        [`aula/${nome}`.replaceAll('/', '\\'), `\uFEFF${texto.replaceAll('\n', '\r\n')}`] as const,
    );
    expect(importar('a.zip', zipDe(doWindows), jogo)).toEqual(meus);
    const inteiro = zipDe([...jogo, ...meus, [ORC, '// mudado'], ['src/pacgo/cartucho.ts', '']]);
    expect(importar('a.zip', inteiro, jogo)).toEqual(meus);
    const solto = importar('Morcego (1).ts', strToU8(meus.get(CLASSE)!), jogo);
    expect([...solto.keys()]).toEqual([CLASSE]);
  });

  it.each([
    ['a.zip', exportar(meus, jogo).slice(0, 200), 'pela metade'],
    ['a.zip', zipDe([['model/../../fora.ts', 'x']]), 'não traz nada'],
    ['a.ts', new Uint8Array(5_000_001), '5 MB'],
    ['a.ts', strToU8('const a = 1;'), 'Não achei uma entidade nem uma ação'],
    ['a.txt', strToU8('KKK'), 'a.txt, linha 1'],
  ])('recusam um %s que não serve (%#)', (nome, bytes, mensagem) => {
    expect(() => importar(nome, bytes, jogo)).toThrow(mensagem);
  });

  it('trazem só o Wumboss, e as seis receitas com os seus desenhos', () => {
    const nomes = Object.keys(kit.jogo);
    expect(nomes.filter((nome) => /\/(pacgo|cobrinha|ervas|espaco)\//.test(nome))).toEqual([]);
    expect(nomes).toContain('model/wumboss/Inimigo.ts');
    expect(kit.receitas).toHaveLength(6);
    for (const receita of kit.receitas) {
      const arquivos = arquivosDaReceita(receita, new Map());
      for (const { id } of lerCriacoes(arquivos)) {
        const texto = arquivos.get(spriteDe(id)) ?? kit.jogo[spriteDe(id)] ?? '';
        expect(lerDesenho(texto, id, lerCores(jogo)).poses.has('normal')).toBe(true);
      }
    }
  });
});
