import { describe, expect, it } from 'vitest';
import { Criatura } from '../model/wumboss/Criatura';
import { montarJogo, montarSala } from './montar';
import { apertar, palco } from './olhar';

describe('A caçada', () => {
  it('uma criatura sabe se mostrar', () => {
    const orc = new Criatura('orc', 'Rui', { x: 3, y: 4 });
    expect(orc.mostrar, 'Falta o método mostrar em Criatura. Veja o passo 1.').toBeDefined();
    orc.mostrar();
    const dica = 'O método mostrar desenha this.tipo em this.posicao. Veja o passo 1.';
    expect(palco.figuras.at(-1), dica).toEqual({ figura: 'orc', coluna: 3, linha: 4 });
  });

  it('a sala sabe onde há parede e onde há inimigo', async () => {
    const sala = await montarSala('P_g');
    expect(sala.ehParede, 'Falta o método ehParede em Sala. Veja o passo 3.').toBeDefined();
    expect(sala.ehParede({ x: 0, y: 0 }), 'Um P é parede. Veja o passo 3.').toBe(true);
    expect(sala.ehParede({ x: 1, y: 0 }), 'Um _ não é parede. Veja o passo 3.').toBe(false);
    expect(sala.inimigoEm, 'Falta o método inimigoEm em Sala. Veja o passo 3.').toBeDefined();
    expect(
      sala.inimigoEm({ x: 2, y: 0 }),
      'A sala não achou o goblin. Veja o passo 3.',
    ).toBeDefined();
  });

  it('a cada passo do herói, o goblin dá um passo na direção dele', async () => {
    const jogo = await montarJogo('_@____g');
    jogo.mover('oeste');
    expect(jogo.heroi.posicao.x, 'Olhei a coluna do herói. Veja o passo 6.').toBe(0);
    expect(
      jogo.sala.inimigos[0]?.posicao.x,
      'Olhei a coluna do goblin. Veja os passos 2 e 6.',
    ).toBe(5);
  });

  it('os goblins não atravessam paredes, nem o herói, nem uns aos outros', async () => {
    const jogo = await montarJogo('@_gg_P_g');
    jogo.mover('leste');
    const [primeiro, segundo, terceiro] = jogo.sala.inimigos.map(({ posicao }) => posicao);
    expect(primeiro?.x, 'Quem já está ao lado do herói fica onde está. Veja o passo 8.').toBe(2);
    expect(segundo?.x, 'Um goblin entrou na casa de outro. Veja o passo 4.').toBe(3);
    jogo.mover('oeste');
    expect(terceiro?.x, 'O goblin de trás da parede deve vir até ela. Veja o passo 2.').toBe(6);
    expect(jogo.sala.inimigos[2]?.posicao.x, 'Um goblin entrou na parede. Veja o passo 4.').toBe(6);
  });

  it('andar e esperar gastam um turno; bater na parede, não', async () => {
    const jogo = await montarJogo('@_P');
    expect(jogo.esperar, 'Falta o método esperar em Submundo. Veja o passo 9.').toBeDefined();
    jogo.mover('leste');
    jogo.esperar();
    expect(jogo.turno, 'Andei, esperei e olhei o turno. Veja os passos 8 e 9.').toBe(2);
    jogo.mover('leste');
    expect(jogo.turno, 'Bater na parede não passa o turno. Veja o passo 8.').toBe(2);
  });

  it('no seu jogo, a barra de espaço passa a vez, e o placar muda', () => {
    const antes = palco.placar;
    expect(apertar('espaco'), "Não há nada combinado para 'espaco'. Veja o passo 9.").toBe(true);
    expect(palco.placar !== antes, 'Esperei, e o placar não mudou. Veja os passos 8 e 9.').toBe(
      true,
    );
  });
});
