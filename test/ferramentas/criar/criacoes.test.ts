import { describe, expect, it } from 'vitest';
import { descreverCriacoes } from '../../../ferramentas/criar/descreverCriacoes';
import { projetoDaAventura } from '../../../ferramentas/criar/projetos';
import { exportar } from '../../../ferramentas/mapas/arquivos';
import { CatalogoDoEditor } from '../../../ferramentas/mapas/catalogo/CatalogoDoEditor';
import { conferir } from '../../../ferramentas/mapas/conferir';
import { descreverJogos } from '../../../ferramentas/mapas/jogos';
import { abrirAventura, pintar } from '../../../ferramentas/mapas/Mapa';
import { Prancheta } from '../../../ferramentas/mapas/Prancheta';
import { Rascunhos } from '../../../ferramentas/mapas/Rascunhos';
import { usaCriacoes } from '../../../ferramentas/mapas/usaCriacoes';
import { montarKit } from '../../../ferramentas/site/kitDoLaboratorio';
import { carregarCatalogo } from '../../../src/wumboss/conteudo';
import { MesaDeMentira } from '../../apoio/MesaDeMentira';

const classe = (nome: string, base: string, ficha: string, corpo = ''): [string, string] => [
  `model/wumboss/entidades/${nome}.ts`,
  `throw new Error('Rodou!');
export class ${nome} extends ${base} {
  static readonly ficha = { nome: '${nome}', emoji: '🦇', ${ficha} };
  ${corpo}
}`,
];
const MEUS = new Map([
  classe('Morcego', 'Inimigo', "id: 'morcego', simbolo: 'b'"),
  classe('Sombra', 'Inimigo', "id: 'sombra'"),
  classe('Copiao', 'Inimigo', "id: 'copiao', simbolo: 'g'"),
  classe('Repetido', 'Inimigo', "id: 'goblin'"),
  classe('SemId', 'Item', 'id: sortear()'),
  classe('Grade', 'Terreno', "id: 'grade'", 'override readonly solido = true;'),
  classe('Sono', 'Efeito', "id: 'com-sono'"),
]);

function montar(meus = MEUS) {
  const catalogo = new CatalogoDoEditor();
  const jogos = descreverJogos(catalogo);
  catalogo.receber(descreverCriacoes(meus));
  const [sala, aventura] = jogos;
  return { catalogo, jogos, sala, aventura };
}

describe('as criações do laboratório, no editor de mapas', () => {
  it('entram na paleta sem rodar; em uma sala avulsa, só as que têm um símbolo livre', () => {
    const { sala, aventura } = montar();
    const [daSala, daAventura] = [sala, aventura].map(({ pecas }) =>
      [...pecas.values()].filter(({ grupo }) => grupo === 'Suas criações').map(({ nome }) => nome),
    );
    expect(daSala).toEqual(['Morcego']);
    expect(daAventura).toEqual(['Copiao', 'Grade', 'Morcego', 'Sombra']);
    const mapa = { jogo: sala, nome: '', linhas: ['PPPP', 'P@bP', 'PPPP'] };
    expect([conferir(mapa), usaCriacoes(mapa)]).toEqual([[], true]);
  });

  it('vão para a legenda pelo id, e a que é sólida serve de parede', () => {
    const { aventura, catalogo } = montar();
    let mapa = abrirAventura(aventura, 'Sala: A\nPPPP\nP@_P\nPPPP');
    expect(usaCriacoes(mapa)).toBe(false);
    mapa = pintar(mapa, [{ x: 2, y: 1 }], catalogo.letraDe('morcego'));
    mapa = pintar(mapa, [{ x: 3, y: 1 }], catalogo.letraDe('grade'));
    expect(exportar(mapa).texto).toContain('P@MG\nPPPP\nM: morcego\nG: grade\n');
    expect([conferir(mapa), usaCriacoes(mapa)]).toEqual([[], true]);
  });

  it('a que falta é um erro na casa dela, que some quando ela chega', () => {
    const { aventura, catalogo, jogos } = montar(new Map());
    const mapa = abrirAventura(aventura, 'Sala: A\nPPPP\nP@XP\nPPPP\nX: Sombra');
    const prancheta = new Prancheta(new Rascunhos(new MesaDeMentira(), jogos), mapa);
    expect(conferir(mapa)).toMatchObject([{ tipo: 'erro', sala: 0, casa: { x: 2, y: 1 } }]);
    catalogo.receber(descreverCriacoes(MEUS));
    prancheta.reler();
    expect(conferir(prancheta.mapa)).toEqual([]);
    expect(aventura.pecas.get(prancheta.mapa.linhas[1][2])?.nome).toBe('Sombra');
  });
});

it('o jogo que o laboratório roda tem todas as entidades da paleta', () => {
  const codigo = Object.entries(montarKit().jogo)
    .filter(([um]) => um.includes('/entidades/'))
    .join();
  const ids = carregarCatalogo().classes.map(({ ficha }) => ficha.id);
  expect(ids.filter((id) => !codigo.includes(`id: '${id}'`))).toEqual([]);
});

it('o jogo baixado só leva a aventura de quem o baixa, e abre nela', () => {
  const jogo = new Map([...MEUS, ['data/aventuras/outra.txt', 'Aventura: Outra']]);
  const { projeto, hash } = projetoDaAventura(jogo, 'a-minha.txt', 'Aventura: A Minha');
  expect([...projeto.keys()]).toEqual([...MEUS.keys(), 'data/aventuras/a-minha.txt']);
  expect(hash).toBe('#jogo=wumboss&aventura=a-minha');
});
