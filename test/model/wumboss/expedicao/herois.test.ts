import { describe, expect, it } from 'vitest';
import { jogarAteOFim } from '../../../../model/wumboss/robos/Robo';
import { RoboEsperto } from '../../../../model/wumboss/robos/RoboEsperto';
import { abrirSemDesfazer, abrirSala } from '../../../apoio/partidas';

/** Uma sala avulsa só aceita o herói comum; aqui ele cede o lugar a outro. */
function abrirCom(tipo: string, desenho: string) {
  const aberta = abrirSala(desenho);
  const { jogo } = aberta;
  const { posicao } = jogo.heroi;
  jogo.sala.retirar(jogo.heroi);
  jogo.heroi = jogo.fabrica.criarHeroi(tipo);
  jogo.sala.colocar(jogo.heroi, posicao);
  return aberta;
}

describe('caçadora', () => {
  it('atira a 3 passos, mas não a 4, e a faquinha continua sendo de perto', () => {
    const { jogo, jogar } = abrirCom('cacadora', '@____>');
    const alcances = () => [2, 3, 4, 5].map((x) => jogo.heroi.alcanca({ x, y: 1 }, jogo));
    expect(alcances()).toEqual([true, true, true, false]);
    jogar('equipar faquinha');
    expect(alcances()).toEqual([true, false, false, false]);
  });

  it('só recupera a flecha que derruba o alvo', () => {
    const { jogo, jogar } = abrirCom('cacadora', '@__o>');
    const flechas = jogo.heroi.procurar('flecha')!;
    flechas.quantidade = 2;
    jogar('atacar leste');
    expect(flechas.quantidade).toBe(1);
    jogar('atacar leste');
    expect(jogo.sala.inimigos).toEqual([]);
    expect(jogo.heroi.procurar('flecha')?.quantidade).toBe(1);
  });
});

it('o alquimista traz o elixir, e o veneno lhe dá fúria em vez de ferir', () => {
  const { jogo, jogar } = abrirCom('alquimista', '@V_>');
  expect(jogo.heroi.procurar('elixir')).toBeDefined();
  jogar('leste, esperar, leste');
  expect([jogo.heroi.vida, jogo.heroi.ataqueTotal]).toEqual([8, 6]);
});

describe.each(['heroi', 'cacadora', 'alquimista'])('%s', (heroi) => {
  it.each(['facil', 'normal', 'dificil'])('consegue vencer no %s', (dificuldade) => {
    const { jogo, mesa } = abrirSemDesfazer({ modo: 'expedicao', heroi, dificuldade });
    jogarAteOFim(new RoboEsperto(), jogo, (texto) => mesa.enviar(texto));
    expect([jogo.heroi.tipo, jogo.situacao]).toEqual([heroi, 'vitoria']);
  });
});
