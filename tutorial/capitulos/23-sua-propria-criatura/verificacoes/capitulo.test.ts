import { describe, expect, it } from 'vitest';
import type { Entidade } from '../model/nucleo/Entidade';
import type { OpcoesDaPartida } from '../model/wumboss/OpcoesDaPartida';
import { Menus } from '../controller/pagina/Menus';
import { acharAAgua, avancar, cansar, catalogo, soltarOMonstro } from './corredor';

const SPRITES = import.meta.glob<string>('../data/sprites/wumboss/*.txt', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const FONTES = import.meta.glob<string>('../model/wumboss/entidades/**/*.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});

function spriteDe({ tipo }: Entidade): string | undefined {
  return SPRITES[`../data/sprites/wumboss/${tipo}.txt`];
}

function asTres(): Entidade[] {
  const { monstro, rastro } = soltarOMonstro();
  return [monstro, rastro, acharAAgua()];
}

/** Instala a extensão em uma página de mentira, aperta o botão e devolve a sala que ele abre. */
async function abrirOViveiro(): Promise<OpcoesDaPartida['sala']> {
  const modulo = await import('../src/navegador/extensoes/viveiro').catch((erro: unknown) => {
    const dica = 'Confira extensoes/viveiro.ts e data/viveiro.csv, no passo 1.';
    expect(erro, dica).toBeUndefined();
  });
  const menus = new Menus();
  const pedidos: OpcoesDaPartida[] = [];
  const pagina = { menus, jogar: (opcoes: OpcoesDaPartida) => pedidos.push(opcoes) };
  modulo?.instalar(pagina as never, {} as never);
  menus.montar('titulo', undefined).acoes[0]?.fazer();
  return pedidos[0]?.sala;
}

describe('Capítulo 23: Sua própria criatura', () => {
  it('um botão na tela de título abre o viveiro', async () => {
    expect(await abrirOViveiro(), 'O botão não abre uma sala. Veja o passo 1.').toBeDefined();
  });

  it('há um monstro no viveiro', async () => {
    const simbolos = (await abrirOViveiro())?.linhas.flatMap((linha) => [...linha]) ?? [];
    const achou = catalogo.exemplares.some(
      ({ categoria, ficha }) => categoria === 'inimigo' && simbolos.includes(ficha.simbolo ?? ''),
    );
    expect(achou, 'Ponha o símbolo dele em data/viveiro.csv. Veja o passo 2.').toBe(true);
  });

  it('o monstro deixa um rastro que fere quem pisa', () => {
    const { jogo, rastro } = soltarOMonstro();
    const { heroi } = jogo;
    heroi.andar(rastro.posicao, jogo);
    expect(heroi.vida < heroi.vidaMaxima, 'Confira aoPisar, no passo 4.').toBe(true);
  });

  it('o rastro só toma o lugar do chão comum', () => {
    const { jogo, monstro } = soltarOMonstro();
    const celula = jogo.sala.celula(monstro.posicao);
    celula.trocarTerreno(jogo.fabrica.criar('veneno', 'terreno'));
    avancar(monstro, jogo);
    expect(celula.terreno.tipo, 'Só troque uma casa livre. Veja o passo 6.').toBe('veneno');
  });

  it('sem fogo, o monstro fica mais fraco', () => {
    const { jogo, monstro } = soltarOMonstro();
    cansar(monstro, jogo);
    const { ataque } = jogo.fabrica.criar(monstro.tipo, 'inimigo');
    expect(monstro.ataque < ataque, 'Faça do ataque um getter. Veja o passo 7.').toBe(true);
  });

  it('sem fogo, o monstro muda de desenho', () => {
    const { jogo, monstro } = soltarOMonstro();
    cansar(monstro, jogo);
    expect(monstro.pose !== 'normal', 'Sobrescreva pose. Veja o passo 8.').toBe(true);
    const desenhada = spriteDe(monstro)?.includes(`[${monstro.pose}]`);
    expect(desenhada, `Falta a pose [${monstro.pose}] no sprite. Veja o passo 8.`).toBe(true);
  });

  it('um item apaga o rastro', () => {
    expect(acharAAgua().ficha.simbolo, 'Dê um símbolo a ele. Veja o passo 9.').toBeDefined();
  });

  it('o monstro, o terreno e o item têm sprite', () => {
    for (const entidade of asTres()) {
      const dica = `Falta data/sprites/wumboss/${entidade.tipo}.txt. Veja os passos 3, 5 e 10.`;
      expect(spriteDe(entidade), dica).toBeDefined();
    }
  });

  it('o monstro e o item entram no sorteio da caverna', () => {
    for (const { ficha } of [soltarOMonstro().monstro, acharAAgua()]) {
      const dica = `Falta a frequencia na ficha de ${ficha.nome}. Veja o passo 11.`;
      expect((ficha.frequencia ?? 0) > 0, dica).toBe(true);
    }
  });

  it('as três classes têm TSDoc', () => {
    for (const { tipo } of asTres()) {
      const id = new RegExp(`\\bid:\\s*['"]${tipo}['"]`);
      const fonte = Object.values(FONTES).find((texto) => id.test(texto)) ?? '';
      const dica = `Falta um /** … */ logo acima da classe de "${tipo}". Veja o passo 12.`;
      expect(/\/\*\*[\s\S]*?\*\/\s*export class/.test(fonte), dica).toBe(true);
    }
  });
});
