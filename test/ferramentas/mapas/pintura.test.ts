import { describe, expect, it } from 'vitest';
import { Inimigo } from '../../../model/wumboss/Inimigo';
import { descrever } from '../../../ferramentas/mapas/jogos/wumboss';
import { CatalogoDoEditor } from '../../../ferramentas/mapas/catalogo/CatalogoDoEditor';
import { conferir } from '../../../ferramentas/mapas/conferir';
import { redimensionar, type Mapa } from '../../../ferramentas/mapas/Mapa';
import { Pincel, type Ferramenta } from '../../../ferramentas/mapas/Pincel';
import { Prancheta } from '../../../ferramentas/mapas/Prancheta';
import { Rascunhos } from '../../../ferramentas/mapas/Rascunhos';
import { catalogoFixo } from '../../apoio/partidas';
import { MesaDeMentira } from '../../apoio/MesaDeMentira';
import { desenhoDe, JOGOS, mapaDe } from './apoio';

const SALA = mapaDe('wumboss', 'PPPPP/P@__P/P___P/PPPPP');

function montar(mapa: Mapa = SALA, mesa = new MesaDeMentira()) {
  const rascunhos = new Rascunhos(mesa, JOGOS);
  const prancheta = new Prancheta(rascunhos, mapa);
  const pincel = new Pincel(prancheta);
  const riscar = (ferramenta: Ferramenta, simbolo: string, ...casas: number[][]) => {
    pincel.pegar(simbolo);
    pincel.usar(ferramenta);
    casas.forEach(([x, y], i) => (i === 0 ? pincel.comecar({ x, y }) : pincel.arrastar({ x, y })));
    pincel.soltar();
    return desenhoDe(prancheta.mapa);
  };
  const guardados = () =>
    rascunhos
      .listar()
      .rascunhos.map(({ mapa }) => desenhoDe(mapa))
      .sort();
  return { mesa, rascunhos, prancheta, pincel, riscar, guardados };
}

describe('as ferramentas', () => {
  it('o lápis não pula casas, e o traço inteiro é um passo só', () => {
    const { riscar, prancheta } = montar();
    expect(riscar('lapis', 'V', [1, 2], [3, 2], [3, 1])).toBe('PPPPP/P@_VP/PVVVP/PPPPP');
    prancheta.desfazer();
    expect([prancheta.mapa, prancheta.podeDesfazer]).toEqual([SALA, false]);
  });

  it('o retângulo vale pelos dois cantos, e não por onde passou', () => {
    const desenho = montar().riscar('retangulo', 'V', [3, 2], [0, 0], [2, 1]);
    expect(desenho).toBe('PPPPP/P@VVP/P_VVP/PPPPP');
  });

  it('o balde não atravessa paredes, nem pelas diagonais', () => {
    const { riscar } = montar(mapaDe('pacgo', '  # / #  /#   '));
    expect(riscar('balde', '.', [0, 0])).toBe('..# /.#  /#   ');
  });

  it('o conta-gotas pega a peça e devolve a ferramenta de antes', () => {
    const { riscar, pincel } = montar();
    pincel.usar('balde');
    expect(riscar('gotas', 'V', [2, 2])).toBe(desenhoDe(SALA));
    expect([pincel.simbolo, pincel.ferramenta]).toEqual(['_', 'balde']);
  });

  it.each(['lapis', 'retangulo'] as const)('com %s, uma peça única só muda de lugar', (qual) => {
    const { riscar } = montar(mapaDe('cobrinha', '..>./##../....'));
    expect(riscar(qual, '^', [3, 1], [0, 1], [0, 2])).toBe('..../##../^...');
  });

  it('um traço que não muda nada, ou de que se desiste, não entra no histórico', () => {
    const { riscar, pincel, prancheta, guardados } = montar();
    riscar('lapis', 'P', [0, 0]);
    pincel.comecar({ x: 2, y: 2 });
    pincel.cancelar();
    expect([pincel.mapa, prancheta.podeDesfazer, guardados()]).toEqual([SALA, false, []]);
  });

  it('ao mudar o tamanho, a parede acompanha a borda', () => {
    const com = (mapa: Mapa, largura: number, altura: number) =>
      desenhoDe(redimensionar(mapa, { largura, altura }));
    expect(com(SALA, 6, 5)).toBe('PPPPPP/P@___P/P____P/P____P/PPPPPP');
    expect(com(SALA, 3, 3)).toBe('PPP/P@P/PPP');
    expect(com(mapaDe('cobrinha', '..>/..#'), 4, 3)).toBe('..>./..#./....');
  });

  it('uma entidade nova entra sozinha na paleta, e vale na conferência', () => {
    class Morcego extends Inimigo {
      static readonly ficha = { id: 'morcego', nome: 'Morcego', simbolo: '§', emoji: '🦇' };
      readonly vidaMaxima = 1;
      readonly ataque = 1;
      readonly defesa = 0;
    }
    const jogo = descrever(new CatalogoDoEditor(catalogoFixo(Morcego)));
    expect(jogo.pecas.get('§')).toMatchObject({ nome: 'Morcego', grupo: 'Inimigos' });
    expect(conferir({ jogo, nome: '', linhas: ['PPPP', 'P@§P', 'PPPP'] })).toEqual([]);
  });
});

describe('os rascunhos', () => {
  it('o de um jogo que o editor não conhece é contado, e fica como está', () => {
    const { mesa, riscar, rascunhos } = montar();
    new Rascunhos(mesa, JOGOS).guardar({ ...SALA, jogo: { ...SALA.jogo, id: 'novo' } }, {});
    const { mapas } = mesa.caderno.criacoes;
    riscar('lapis', 'V', [2, 2]);
    expect(rascunhos.listar()).toMatchObject({ rascunhos: [{}], ilegiveis: 1 });
    expect(mesa.caderno.criacoes.mapas).toMatchObject(mapas);
  });

  it('abrir outro mapa não apaga o anterior, e também se desfaz e se refaz', () => {
    const { riscar, prancheta, guardados } = montar();
    const pintada = riscar('lapis', 'V', [2, 2]);
    prancheta.abrir(mapaDe('ervas', '111'));
    prancheta.receber(mapaDe('pacgo', '#G.#'));
    expect(guardados()).toEqual(['#G.#', pintada]);
    for (let i = 0; i < 3; i++) prancheta.desfazer();
    expect(guardados()).toEqual(['#G.#', desenhoDe(SALA)]);
    for (let i = 0; i < 3; i++) prancheta.refazer();
    expect([desenhoDe(prancheta.mapa), guardados()]).toEqual(['#G.#', ['#G.#', pintada]]);
  });

  it('duas janelas no mesmo mapa ficam com um cada', () => {
    const uma = montar();
    uma.riscar('lapis', 'V', [2, 2]);
    const outra = montar(SALA, uma.mesa);
    const [{ mapa, vaga }] = outra.rascunhos.listar().rascunhos;
    outra.prancheta.abrir(mapa, vaga);
    const desenhos = [outra.riscar('lapis', 'g', [3, 2]), uma.riscar('lapis', 'o', [3, 2])];
    expect(uma.guardados()).toEqual(desenhos);
  });

  it('o mapa aberto acompanha o que outra janela fez nele', () => {
    const uma = montar();
    uma.riscar('lapis', 'V', [2, 2]);
    const outra = montar(SALA, uma.mesa);
    const [{ mapa, vaga }] = outra.rascunhos.listar().rascunhos;
    outra.prancheta.abrir(mapa, vaga);
    outra.riscar('lapis', 'g', [3, 2]);
    uma.prancheta.atualizar();
    expect([uma.riscar('lapis', 'o', [1, 2]), uma.guardados().length]).toEqual([
      'PPPPP/P@__P/PoVgP/PPPPP',
      1,
    ]);
  });
});
