import { describe, expect, it } from 'vitest';
import { Criatura } from '../model/wumboss/Criatura';
import type { Inimigo } from '../model/wumboss/Inimigo';
import { corredor, exigir } from './preparar';

const falta = (arquivo: string, passo: number): string =>
  `Não consegui carregar ${arquivo}.ts. Confira a pasta e os imports dele, no passo ${passo}.`;

async function novoOrc(): Promise<Inimigo> {
  const { Orc } = await exigir(import('../model/wumboss/entidades/inimigos/Orc'), falta('Orc', 5));
  return new Orc();
}

async function novoGoblin(): Promise<Inimigo> {
  const { Goblin } = await exigir(
    import('../model/wumboss/entidades/inimigos/Goblin'),
    falta('Goblin', 6),
  );
  return new Goblin();
}

describe('Orcs e serpentes', () => {
  it('um orc é um inimigo, uma criatura e uma entidade', async () => {
    const { Inimigo } = await exigir(import('../model/wumboss/Inimigo'), falta('Inimigo', 4));
    const orc = await novoOrc();
    expect(orc instanceof Inimigo, 'Orc deve estender Inimigo. Veja o passo 5.').toBe(true);
    expect(orc instanceof Criatura, 'Inimigo deve estender Criatura. Veja o passo 4.').toBe(true);
    const { Entidade } = await exigir(import('../model/nucleo/Entidade'), falta('Entidade', 9));
    expect(orc instanceof Entidade, 'Criatura deve estender Entidade. Veja o passo 9.').toBe(true);
  });

  it('em quatro turnos, o goblin dá quatro passos, e o orc, dois', async () => {
    const [goblin, orc] = [await novoGoblin(), await novoOrc()];
    const jogo = await corredor([goblin, 7], [orc, 9]);
    for (let turno = 0; turno < 4; turno++) {
      goblin.jogarTurno(jogo);
      orc.jogarTurno(jogo);
    }
    expect(7 - goblin.posicao.x, 'O goblin anda todo turno. Veja os passos 5 e 10.').toBe(4);
    expect(9 - orc.posicao.x, 'O orc descansa um turno em dois. Veja o passo 5.').toBe(2);
  });

  it('o golpe do herói pode não tirar nada, mas o de um inimigo sempre tira 1', async () => {
    const { heroi } = await corredor();
    const muralha = Object.assign(await novoOrc(), { defesa: 99 });
    const goblin = await novoGoblin();
    expect(heroi.danoContra(muralha), 'O danoMinimo do herói é 0. Veja o passo 8.').toBe(0);
    expect(goblin.danoContra(muralha), 'O danoMinimo de Inimigo é 1. Veja o passo 8.').toBe(1);
  });

  it('sem vida, o inimigo sai da sala e o herói perde a partida', async () => {
    const [goblin, orc] = [await novoGoblin(), await novoOrc()];
    const jogo = await corredor([goblin, 2], [orc, 3]);
    Object.assign(orc, { ataque: 999 });
    orc.golpear(goblin, jogo);
    expect(jogo.sala.inimigos, 'Ao morrer, o inimigo sai da sala. Veja o passo 11.').toHaveLength(
      1,
    );
    orc.golpear(jogo.heroi, jogo);
    expect(jogo.situacao, 'Ao morrer, o herói termina o jogo. Veja o passo 11.').toBe('derrota');
  });

  it('os inimigos jogam em ordem de leitura', async () => {
    const { passarTurno } = await exigir(
      import('../model/wumboss/regras/turno'),
      falta('turno', 12),
    );
    const deTras = await novoGoblin();
    passarTurno(await corredor([deTras, 6], [await novoGoblin(), 5]));
    const dica = 'O da esquerda joga antes e abre caminho. Confira o sort, no passo 12.';
    expect(deTras.posicao.x, dica).toBe(5);
  });

  it('mover ataca quem está na frente, e não sai sem a chave', async () => {
    const { mover } = await exigir(import('../model/wumboss/regras/acoes'), falta('acoes', 13));
    const goblin = await novoGoblin();
    const jogo = await corredor([goblin, 2]);
    mover('sul', jogo);
    expect(jogo.situacao, 'Sem a chave, a saída não abre. Veja o passo 13.').toBe('jogando');
    expect(jogo.recado, 'O jogo deve narrar por que não abriu. Veja o passo 13.').not.toBe('');
    mover('leste', jogo);
    const dica = 'Andar contra um inimigo é golpeá-lo. Veja o passo 13.';
    expect(goblin.vida, dica).toBeLessThan(goblin.vidaMaxima);
  });

  it('a serpente é mais frágil que o goblin, e morde mais forte', async () => {
    const { Serpente } = await exigir(
      import('../model/wumboss/entidades/inimigos/Serpente'),
      falta('Serpente', 15),
    );
    const [serpente, goblin] = [new Serpente(), await novoGoblin()];
    const dica = 'Confira os números da serpente, no passo 15.';
    expect(serpente.vida, dica).toBeLessThan(goblin.vida);
    expect(serpente.ataque, dica).toBeGreaterThan(goblin.ataque);
  });
});
