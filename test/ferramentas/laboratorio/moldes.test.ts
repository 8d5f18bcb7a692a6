import { describe, expect, it } from 'vitest';
import { mudar, type Projeto } from '../../../ferramentas/bancada/projeto/Projeto';
import { conferirTipos } from '../../../ferramentas/capitulos/conferirTipos';
import { rodarVerificacoes } from '../../../ferramentas/capitulos/rodarVerificacoes';
import { arquivosDoMolde } from '../../../ferramentas/laboratorio/arquivosNovos';
import { lerCriacoes } from '../../../ferramentas/laboratorio/Criacao';
import { nomesDoJogo } from '../../../ferramentas/laboratorio/importaveis';
import { batizar, type Ocupado } from '../../../ferramentas/laboratorio/moldes/batizar';
import { TIPOS, type TipoDeMolde } from '../../../ferramentas/laboratorio/moldes/moldes';
import { montarKit } from '../../../ferramentas/site/kitDoLaboratorio';
import { criarCatalogo, criarPartida, Item } from '../../../src/biblioteca';

const jogo: Projeto = new Map(Object.entries(montarKit().jogo));

/** Um jeito de estragar cada exemplo, e o teste que deve perceber. */
const ESTRAGOS: Record<TipoDeMolde, [de: string, para: string, ...falham: string[]]> = {
  inimigo: ['super.agir(jogo);', '', 'vem atrás do herói', 'ataca quando chega perto'],
  habitante: ['jaDeuOPresente = true', 'jaDeuOPresente = false', 'não oferece o presente'],
  heroi: ['this.curar(2, jogo)', 'return', 'recupera vida'],
  acao: ['andar(destino', 'andar(meio', 'passa por cima do veneno'],
  item: ['defesa: 1', 'defesa: 0', 'aumenta a defesa'],
  arma: ['ataque = 3', 'ataque = 2', 'bate mais forte'],
  terreno: ['criatura.curar(1, jogo)', "throw new Error('Ops')", '"cura quem pisa": Error: Ops'],
  efeito: ['ataque: 1', 'ataque: 0', 'aumenta o ataque'],
};

describe('os moldes', () => {
  it('compilam, passam no próprio teste, e falham nele quando a classe é estragada', async () => {
    let [bom, estragado] = [jogo, jogo];
    for (const tipo of TIPOS) {
      const novos = arquivosDoMolde(tipo, `Cobaia de ${tipo}`, bom);
      const [[classe, texto]] = novos;
      const [de, para] = ESTRAGOS[tipo];
      expect(lerCriacoes(novos)).toMatchObject([{ tipo }]);
      bom = mudar(bom, novos);
      estragado = mudar(estragado, novos, new Map([[classe, texto.replace(de, para)]]));
    }
    // Juntos em um arquivo, eles carregam o jogo uma vez só.
    const verificacao = 'test/todos.test.ts';
    const testes = [...bom.keys()].filter((nome) => nome.startsWith('test/'));
    const todos = new Map([[verificacao, testes.map((um) => `import '../${um}';`).join('\n')]]);
    const [antes, depois] = await rodarVerificacoes(
      [bom, estragado].map((um) => ({ projeto: mudar(um, todos), verificacao })),
    );
    expect([antes?.falharam, antes?.passaram.length]).toEqual([[], 15]);
    expect(depois?.falharam).toEqual(
      TIPOS.flatMap((tipo) => ESTRAGOS[tipo].slice(2)).map((um) => expect.stringContaining(um)),
    );
    expect(await conferirTipos([bom])).toEqual([[]]);
  });

  it.each([
    ['Largar', 'já usa o comando "largar"'],
    ['Soltar', 'já usa o comando "soltar"'],
    ['Desfazer', 'já usa o comando "desfazer"'],
    ['Salvar', 'já usa o comando "salvar"'],
    ['Norte', 'já usa o comando "norte"'],
    ['Golpe 2', 'não leva números'],
    ['Direção', 'já usa o nome'],
  ])('recusam a ação %s', (nome, mensagem) => {
    expect(() => arquivosDoMolde('acao', nome, jogo)).toThrow(mensagem);
  });

  it('só dão símbolos que a sala do teste aceita', () => {
    const ocupados: Ocupado[] = lerCriacoes(jogo);
    const usarTodos = (): never => {
      for (;;) {
        const { simbolo } = batizar('Cobaia', ocupados);
        class Cobaia extends Item {
          static readonly ficha = { id: 'cobaia', nome: 'Cobaia', emoji: '🎁', simbolo };
        }
        const sala = `\n  PPPPP\n  P@${simbolo}_P\n  PPPPP`;
        const { itens } = criarPartida({ catalogo: criarCatalogo(Cobaia), sala }).jogo.sala;
        expect(itens, simbolo).toEqual([expect.any(Cobaia)]);
        ocupados.push({ id: '', simbolo });
      }
    };
    expect(usarTodos).toThrow('Acabaram os símbolos');
  });

  it('dão a cada ação uma tecla livre, enquanto houver', () => {
    let meus: Projeto = new Map();
    for (const letra of 'abcdefg') meus = mudar(meus, arquivosDoMolde('acao', `Pá ${letra}`, meus));
    expect(lerCriacoes(meus).map(({ tecla }) => tecla)).toEqual([...'JKUYBV', '']);
    expect(meus.get('model/wumboss/acoes/PaA.ts')).toContain("verbo = 'pá-a'");
  });
});

it('o editor oferece o import do que a biblioteca tem do modelo', () => {
  const nomes = Object.fromEntries(nomesDoJogo(jogo).map(({ nome, ...resto }) => [nome, resto]));
  expect(nomes).toMatchObject({
    Acao: { arquivo: 'model/wumboss/Acao.ts', soTipo: false },
    DIRECAO: { arquivo: 'model/wumboss/parametros.ts', soTipo: false },
    Direcao: { arquivo: 'model/grade/Direcao.ts', soTipo: true },
    Fala: { arquivo: 'model/wumboss/Conversa.ts', soTipo: true },
    vizinha: { arquivo: 'model/grade/posicoes.ts', soTipo: false },
  });
  expect(nomes).not.toHaveProperty('criarPartida');
});
