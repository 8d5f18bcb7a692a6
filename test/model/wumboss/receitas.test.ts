import { describe, expect, it } from 'vitest';
import { jogarAteOFim } from '../../../model/wumboss/robos/Robo';
import { RoboEsperto } from '../../../model/wumboss/robos/RoboEsperto';
import { salvarJogo } from '../../../src/wumboss/jogoSalvo';
import { descreverSala } from '../../../view/wumboss/texto/descreverSala';
import { classesDoManual } from '../../apoio/classesDoManual';
import { abrir, abrirSala, dar } from '../../apoio/partidas';
import {
  carregar,
  esperarIguais,
  montar,
  radiografar,
  raizCom,
  sala,
} from '../../salvamento/apoio';

// O código é o da própria página do manual. Que ele compila, confere test/projeto/nova.test.ts.
const RECEITAS = await classesDoManual('docs/receitas.md');

const arena = (desenho: string) => abrirSala(desenho, {}, ...RECEITAS);
const tipos = (entidades) => entidades.map(({ tipo }) => tipo);

describe('o livro de receitas', () => {
  it('o Saci rouba a pilha inteira, foge, e a devolve ao cair', () => {
    const { jogo, jogar } = arena('>@y__');
    dar(jogo, 'chave', 'flecha', 'flecha');
    jogar('esperar');
    expect(tipos(jogo.heroi.mochila)).toEqual(['faquinha', 'chave']);
    jogar('esperar, esperar');
    expect(jogo.sala.inimigos[0].posicao).toEqual({ x: 5, y: 1 });
    jogar('leste, leste, leste, leste');
    expect([jogo.heroi.procurar('flecha').quantidade, jogo.heroi.vida]).toEqual([2, 10]);
  });

  it('a Cuca chama dois goblins, e só', () => {
    const { jogo, jogar } = arena('@Vq_ _V__');
    jogar('esperar,'.repeat(8) + 'esperar');
    expect(tipos(jogo.sala.inimigos)).toEqual(['cuca', 'goblin', 'goblin']);
  });

  it('o escudo devolve o dano, e pode até vencer a partida', () => {
    const { jogo, jogar } = arena('@d_g');
    jogar('leste, esperar');
    expect([jogo.heroi.vida, jogo.sala.inimigos[0].vida]).toEqual([9, 1]);
    jogar('esperar');
    expect(jogo.situacao).toBe('vitoria');
  });

  it('as botas barram o veneno, e nada mais', () => {
    const vidaDepoisDe = (desenho) => {
      const { jogo, jogar } = arena(desenho);
      jogar('leste, leste, leste, esperar');
      return jogo.heroi.vida;
    };
    expect(['@_V_', '@jV_'].map(vidaDepoisDe)).toEqual([8, 10]);
    expect(vidaDepoisDe('@j_o')).toBeLessThan(10);
  });

  it('o redemoinho leva o herói até o outro lado de uma parede', () => {
    const { jogo, jogar } = arena('@VxP_');
    jogo.sala.celula({ x: 1, y: 1 }).trocarTerreno(jogo.fabrica.criar('veneno', 'terreno'));
    jogar('leste, leste');
    expect([jogo.heroi.posicao, jogo.turno]).toEqual([{ x: 5, y: 1 }, 2]);
  });

  it('o gelo tira duas vezes de um inimigo, inclusive o revide, e aparece na descrição', () => {
    const { jogo, jogar } = arena('@s');
    const [serpente] = jogo.sala.inimigos;
    serpente.receberEfeito(jogo.fabrica.criar('congelado', 'efeito'));
    jogar('esperar');
    expect(descreverSala(jogo)).toContain('Gelo por 2 turnos');
    expect(serpente.ageNoProximoTurno).toBe(false);
    jogar('esperar');
    expect([jogo.heroi.vida, serpente.ageNoProximoTurno]).toEqual([10, true]);
    jogar('esperar');
    expect(jogo.heroi.vida).toBe(7);

    const chefe = arena('@w');
    dar(chefe.jogo, 'picole', 'armadura');
    chefe.jogar('equipar picole, leste, leste, leste');
    expect(chefe.jogo.heroi.vida).toBe(10 - 3);
  });

  it('o herói congelado perde a vez, e depois volta a andar', () => {
    const { jogo, jogar, mensagens } = arena('@__');
    jogo.heroi.receberEfeito(jogo.fabrica.criar('congelado', 'efeito'));
    jogar('leste, leste, leste, leste');
    expect([jogo.heroi.posicao.x, jogo.turno]).toEqual([2, 4]);
    expect(mensagens.filter((texto) => texto.includes('perde a vez'))).toHaveLength(3);
  });

  it('todas são salvas e desfeitas a cada jogada', () => {
    const raiz = raizCom(...RECEITAS);
    const { mesa, jogo, jogar } = montar(raiz, sala('@tidj_x ____V__ y__q___ _______'));
    const comandos = 'leste,leste,equipar picole,leste,leste,esperar,sul,oeste,sul,norte,leste';
    for (const comando of comandos.split(',')) {
      const [antes, lances] = [radiografar(jogo), mesa.partida.historico.length];
      jogar(comando);
      const depois = radiografar(jogo);
      esperarIguais(radiografar(carregar(raiz, salvarJogo(mesa)).jogo), depois);
      if (mesa.partida.historico.length === lances) continue;
      jogar('desfazer');
      esperarIguais(radiografar(jogo), antes);
      jogar(comando);
      esperarIguais(radiografar(jogo), depois);
    }
    expect(jogo.turno).toBeGreaterThan(6);
  });

  it.each(['classico', 'expedicao'])(
    'todas saem no modo %s, e o robô vence assim mesmo',
    (modo) => {
      const vistas = new Set();
      for (let n = 1; n <= 10; n++) {
        const { jogo, mesa } = abrir({ semente: `receita-${n}`, modo }, ...RECEITAS);
        for (const { ocupantes, terrenos } of jogo.caverna.salas) {
          for (const tipo of tipos([...ocupantes, ...terrenos])) vistas.add(tipo);
        }
        if (n > 3) continue;
        jogarAteOFim(new RoboEsperto(), jogo, (texto) => mesa.enviar(texto));
        expect(jogo.situacao, `semente receita-${n}`).toBe('vitoria');
      }
      const esperadas = ['saci', 'cuca', 'escudo', 'botas', 'redemoinho', 'picole'];
      expect(esperadas.filter((tipo) => !vistas.has(tipo))).toEqual([]);
    },
  );
});
