import { describe, expect, it } from 'vitest';
import { mover } from '../model/wumboss/regras/acoes';
import { passarTurno } from '../model/wumboss/regras/turno';
import { mapaEmTexto } from '../view/wumboss/texto/mapaEmTexto';
import { jogoEm, noEscuro } from './montar';

describe('Capítulo 18: Acenda a tocha', () => {
  it('o goblin contorna a parede pelo lado mais curto', () => {
    const jogo = jogoEm('_____', '_PP__', 'g_P@_', '_PP__', '_PP__', '_____');
    const [goblin] = jogo.sala.inimigos;
    for (let turno = 0; turno < 6; turno++) goblin?.jogarTurno(jogo);
    const dica = 'Em 6 passos ele devia estar ao lado do herói. Veja os passos 2 a 5.';
    expect(goblin?.posicao, dica).toEqual({ x: 4, y: 2 });
  });

  it('quem tem um colega na frente dá a volta', () => {
    const jogo = jogoEm('gg@', '___');
    const [deTras] = jogo.sala.inimigos;
    deTras?.jogarTurno(jogo);
    const dica = 'Procure primeiro um caminho só de casas livres. Veja o passo 5.';
    expect(deTras?.posicao, dica).toEqual({ x: 1, y: 2 });
  });

  it('o herói enxerga a 3 casas, e não vê através das paredes', () => {
    const jogo = noEscuro('eP@__hr');
    const { visao } = jogo;
    expect(visao.enxerga({ x: 6, y: 1 }), 'A 3 casas ele vê. Veja o passo 6.').toBe(true);
    expect(visao.enxerga({ x: 7, y: 1 }), 'A 4 casas ele não vê. Veja o passo 6.').toBe(false);
    expect(visao.enxerga({ x: 1, y: 1 }), 'A parede tapa a vista. Veja o passo 6.').toBe(false);
    expect(mapaEmTexto(jogo), 'O mapa de letras mostra demais. Veja o passo 6.').not.toContain('r');
    const itens = visao.itens?.map(({ tipo }) => tipo);
    expect(itens, 'Só o capacete está à vista. Veja o passo 7.').toEqual(['capacete']);
  });

  it('o herói lembra das casas que já viu', () => {
    const jogo = noEscuro('@___________');
    const conhece = (x: number): boolean => jogo.visao.conhece({ x, y: 1 });
    expect(conhece(2), 'Ele olha em volta logo que cai. Veja o passo 8.').toBe(true);
    for (let passo = 0; passo < 5; passo++) mover('leste', jogo);
    expect(conhece(1), 'Ele esqueceu de onde veio. Veja o passo 8.').toBe(true);
    expect(conhece(9), 'Ele olha em volta a cada turno. Veja turno.ts, no passo 8.').toBe(true);
    expect(conhece(10), 'Ele conhece uma casa que nunca viu. Veja o passo 8.').toBe(false);
  });

  it('a tocha ilumina 2 casas a mais', () => {
    const jogo = noEscuro('@t______');
    mover('leste', jogo);
    expect(jogo.heroi.visao, 'Confira o bônus e o getter visao, no passo 9.').toBe(5);
    expect(jogo.visao.enxerga({ x: 7, y: 1 }), 'O raio é heroi.visao. Veja o passo 6.').toBe(true);
  });

  it('o mapa mostra o terreno e os itens, mas não os inimigos', () => {
    const jogo = noEscuro('@m_____eg');
    mover('leste', jogo);
    const { visao } = jogo;
    expect(visao.conhece({ x: 9, y: 1 }), 'Confira conhece, no passo 10.').toBe(true);
    expect(visao.itens.length, 'A espada devia aparecer. Veja o passo 10.').toBe(1);
    expect(visao.inimigos.length, 'O goblin está no escuro. Veja o passo 7.').toBe(0);
  });

  it('um inimigo só age no turno seguinte àquele em que nota o herói', () => {
    const jogo = noEscuro('@___g');
    const [goblin] = jogo.sala.inimigos;
    passarTurno(jogo);
    expect(goblin?.posicao.x, 'Quem não está alerta fica parado. Veja o passo 11.').toBe(5);
    mover('leste', jogo);
    expect(goblin?.alerta, 'Ao ser visto, ele fica alerta. Veja o passo 11.').toBe(true);
    expect(goblin?.posicao.x, 'Monte jaAlertas antes de olhar em volta. Veja o passo 11.').toBe(5);
    passarTurno(jogo);
    expect(goblin?.posicao.x, 'Agora ele devia andar. Veja o passo 11.').toBe(4);
  });

  it('os inimigos se acalmam quando o herói sai da sala', () => {
    const jogo = noEscuro('@c_');
    const [gatinho] = jogo.sala.inimigos;
    passarTurno(jogo);
    jogo.levarHeroi(jogoEm('@__').sala, { x: 3, y: 1 });
    expect(gatinho?.alerta, 'Chame acalmar em levarHeroi. Veja o passo 12.').toBe(false);
    expect(gatinho?.pose, 'O gatinho devia se levantar. Veja o passo 12.').toBe('normal');
  });

  it('um inimigo comum não se esconde, e diz se vai agir', () => {
    const jogo = noEscuro('@__o');
    const [orc] = jogo.sala.inimigos;
    expect(orc?.oculto, 'Confira o getter oculto, no passo 13.').toBe(false);
    expect(orc?.ageNoProximoTurno, 'Alerta e descansado, ele age. Veja o passo 13.').toBe(true);
    passarTurno(jogo);
    expect(orc?.ageNoProximoTurno, 'Depois de agir, o orc descansa. Veja o passo 13.').toBe(false);
  });
});
