import { describe, expect, it } from 'vitest';
import { jogarAteOFim } from '../../model/wumboss/robos/Robo';
import { RoboIngenuo } from '../../model/wumboss/robos/RoboIngenuo';
import { criarCatalogo, criarPartida, Inimigo } from '../../src/biblioteca';

const estado = ({ jogo }) => JSON.stringify([jogo.caverna, jogo.turno, jogo.sorteio.estado]);

describe('criarPartida, para quem joga aos milhares', () => {
  it('com "desfazer: false", dá o mesmo jogo', () => {
    const [com, sem] = [true, false].map((desfazer) => {
      const aberta = criarPartida({ desfazer });
      jogarAteOFim(new RoboIngenuo(), aberta.jogo, aberta.enviar);
      return aberta;
    });
    expect(sem.jogo.turno).toBeGreaterThan(0);
    expect(estado(sem) === estado(com)).toBe(true);
  });

  it('com "desfazer: false", recusa o comando e diz por quê', () => {
    const { jogo, partida, observar, enviar } = criarPartida({ desfazer: false });
    const motivos: string[] = [];
    observar('recusou', ({ motivo }) => motivos.push(motivo));
    enviar('esperar');
    enviar('desfazer');
    expect(motivos).toEqual(['Esta partida foi criada sem o comando "desfazer".']);
    expect([jogo.turno, partida.ajudas.size]).toEqual([1, 0]);
  });

  it('uma partida não deixa rastro na seguinte, nem um catálogo no outro', () => {
    class Troll extends Inimigo {
      static readonly ficha = { id: 'trol', nome: 'Trol', emoji: '🧌', frequencia: 1000 };
      readonly vidaMaxima = 1;
      readonly ataque = 1;
      readonly defesa = 0;
    }
    const primeira = criarPartida({ desfazer: false });
    const comeco = estado(primeira);
    jogarAteOFim(new RoboIngenuo(), primeira.jogo, primeira.enviar);
    const { salas } = criarPartida({ catalogo: criarCatalogo(Troll) }).jogo.caverna;
    expect(salas.flatMap(({ inimigos }) => inimigos)).toContainEqual(expect.any(Troll));

    const seguinte = criarPartida();
    seguinte.enviar('esperar');
    seguinte.enviar('desfazer');
    expect(JSON.parse(estado(seguinte))).toEqual(JSON.parse(comeco));
  });
});
