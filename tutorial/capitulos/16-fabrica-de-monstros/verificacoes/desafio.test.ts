import { describe, expect, it } from 'vitest';
import type { Ficha } from '../model/nucleo/Ficha';
import { passarTurno } from '../model/wumboss/regras/turno';
import type { Submundo } from '../model/wumboss/Submundo';
import { classesDoJogo, duelo } from './ajuda';

async function fichaDoOvo(): Promise<Ficha | undefined> {
  const ficha = (await classesDoJogo()).find((classe) => classe.ficha.id === 'ovo')?.ficha;
  expect(ficha, 'Não achei, em model/wumboss/entidades/, a ficha com o id "ovo".').toBeDefined();
  return ficha;
}

async function chocar(turnos: number, passos: number): Promise<Submundo> {
  await fichaDoOvo();
  const { jogo } = await duelo('ovo', passos);
  for (let turno = 0; turno < turnos; turno++) passarTurno(jogo);
  return jogo;
}

describe('O ovo da serpente', () => {
  it('o ovo tem um símbolo e pode sair em uma vaga', async () => {
    const ficha = await fichaDoOvo();
    expect(ficha?.simbolo, 'Dê um símbolo ao ovo.').toBeDefined();
    expect(ficha?.frequencia ?? 0, 'Dê uma frequência ao ovo.').toBeGreaterThan(0);
  });

  it('por quatro turnos, ele não anda nem ataca', async () => {
    const [ovo] = (await chocar(4, 3)).sala.inimigos;
    expect(ovo?.tipo, 'O ovo se abriu cedo demais.').toBe('ovo');
    expect(ovo?.posicao.x, 'O ovo saiu do lugar.').toBe(4);
    const { heroi } = await chocar(4, 1);
    expect(heroi.vida, 'O ovo atacou o herói.').toBe(heroi.vidaMaxima);
  });

  it('no quinto, dá lugar a uma serpente feita pela fábrica', async () => {
    const { inimigos } = (await chocar(5, 3)).sala;
    const tipos = inimigos.map(({ tipo }) => tipo);
    expect(tipos, 'Depois de 5 turnos, devia haver só uma serpente.').toEqual(['serpente']);
    expect(inimigos[0]?.posicao.x, 'A serpente nasce na casa do ovo.').toBe(4);
    expect(inimigos[0]?.id, 'A serpente está sem número: peça-a à fábrica.').toBeGreaterThan(0);
  });
});
