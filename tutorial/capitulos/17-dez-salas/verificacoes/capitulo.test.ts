import { describe, expect, it } from 'vitest';
import { OPOSTA } from '../model/grade/Direcao';
import { vizinha } from '../model/grade/posicoes';
import { Sorteio } from '../model/nucleo/Sorteio';
import { mover } from '../model/wumboss/regras/acoes';
import type { Submundo } from '../model/wumboss/Submundo';
import { carregarCatalogo } from '../src/wumboss/conteudo';
import { corrente, novoJogo, planta, TIPOS } from './montar';

/** Põe o herói diante da porta que leva a uma sala, e dá um passo para dentro dela. */
function atravessar(jogo: Submundo, destino: number): void {
  const porta = jogo.sala.passagens?.find((passagem) => passagem.destino === destino);
  const dica = `Falta a porta da sala ${jogo.sala.numero} para a ${destino}. Veja o passo 13.`;
  expect(porta, dica).toBeDefined();
  if (!porta) return;
  jogo.levarHeroi(jogo.sala, vizinha(porta.posicao, OPOSTA[porta.lado]));
  mover(porta.lado, jogo);
}

describe('Capítulo 17: Dez salas', () => {
  it('a tocha e o mapa estão no catálogo', () => {
    const catalogo = carregarCatalogo();
    expect(catalogo.porSimbolo('t')?.ficha.id, 'Confira Tocha.ts, no passo 1.').toBe('tocha');
    expect(catalogo.porSimbolo('m')?.ficha.id, 'Confira Mapa.ts, no passo 1.').toBe('mapa');
  });

  it('em uma sala avulsa, o herói começa no @', async () => {
    const { cavernas } = await corrente();
    const { inicio } = cavernas.criarAvulsa(planta('Avulsa', '@'));
    expect(inicio, 'Confira criarAvulsa, no passo 6.').toEqual({ x: 3, y: 3 });
  });

  it('embaralhar muda a ordem, sem perder nada nem mexer na lista original', () => {
    const lista = Array.from({ length: 30 }, (_, indice) => indice);
    const copia = [...lista];
    const embaralhada = new Sorteio().embaralhar?.(lista);
    expect(embaralhada, 'Falta embaralhar, em Sorteio.ts. Veja o passo 7.').toBeDefined();
    expect(lista, 'Tire as cartas de uma cópia da lista. Veja o passo 7.').toEqual(copia);
    expect(embaralhada, 'A ordem não mudou. Veja o passo 7.').not.toEqual(copia);
    embaralhada.sort((a, b) => a - b);
    expect(embaralhada, 'Algo sumiu ou se repetiu. Veja o passo 7.').toEqual(copia);
  });

  it('a caverna tem uma sala de cada tipo, em ordem sorteada, e a do chefe no fim', async () => {
    const ordens = new Set<string>();
    for (let vez = 0; vez < 20; vez++) {
      const nomes = (await novoJogo()).caverna.salas.map(({ nome }) => nome);
      ordens.add(nomes.join());
      expect(nomes.at(-1), 'A última sala é a do chefe. Veja o passo 12.').toBe('chefe');
      expect(nomes.sort(), 'Cada tipo aparece uma vez. Veja o passo 12.').toEqual(
        [...TIPOS].sort(),
      );
    }
    // Só com o sorteio da primeira sala, haveria 6 ordens.
    expect(ordens.size, 'Faltou embaralhar as salas. Veja o passo 12.').toBeGreaterThan(6);
  });

  it('as portas levam à sala seguinte, e trazem de volta', async () => {
    const jogo = await novoJogo();
    for (const numero of [2, 3, 2, 1]) {
      atravessar(jogo, numero);
      expect(jogo.sala.numero, 'Confira aoPisar, em Passagem.ts, no passo 11.').toBe(numero);
      expect(jogo.sala.visitada, 'Confira receberHeroi, no passo 9.').toBe(true);
      const comHeroi = jogo.caverna.salas.filter((sala) => sala.ocupantes.includes(jogo.heroi));
      expect(comHeroi.length, 'O herói fica em uma sala só. Veja o passo 10.').toBe(1);
    }
  });

  it('a porta do Wumboss só abre com a chave, e a saída não pede nada', async () => {
    const jogo = await novoJogo();
    for (let numero = 2; numero <= 9; numero++) atravessar(jogo, numero);
    const porta = jogo.sala.passagens.find(({ destino }) => destino === 10);
    const dica = 'Sem a chave, a última porta deve recusar o herói. Veja o passo 14.';
    expect(porta?.impedimento(jogo.heroi), dica).toBeDefined();
    const naSaida = jogo.fabrica.criar('saida', 'terreno').impedimento(jogo.heroi);
    expect(naSaida, 'Tire o impedimento de Saida.ts. Veja o passo 14.').toBeUndefined();
    jogo.heroi.guardar(jogo.fabrica.criar('chave', 'item'));
    atravessar(jogo, 10);
    expect(jogo.sala.numero, 'Com a chave, a porta abre. Veja o passo 14.').toBe(10);
  });

  it('o gatinho nunca está na primeira sala, nem que a planta peça', async () => {
    for (let vez = 0; vez < 30; vez++) {
      const { caverna } = await novoJogo('c');
      const moradores = (numero: number): string[] =>
        caverna.sala(numero).inimigos.map(({ tipo }) => tipo);
      expect(moradores(1), 'Veja a primeiraSala, nos passos 15 e 16.').not.toContain('gatinho');
      expect(moradores(2), 'Na sala 2 ele já pode aparecer. Veja o passo 16.').toContain('gatinho');
    }
  });

  it('um inimigo que o herói não consegue ferir é sorteado menos vezes', async () => {
    const { entidades } = await corrente();
    const orcs = (ataque: number): number =>
      Array.from({ length: 5000 }, () =>
        entidades.sortear('inimigo', { profundidade: 5, ataque }),
      ).filter((inimigo) => inimigo?.tipo === 'orc').length;
    const dica = 'Com a faquinha, os orcs deviam ser raros. Veja as novas tentativas, no passo 16.';
    expect(orcs(2), dica).toBeLessThan(orcs(99) * 0.7);
  });
});
