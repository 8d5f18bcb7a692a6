import { describe, expect, it } from 'vitest';
import { Heroi } from '../model/wumboss/entidades/herois/Heroi';
import { Goblin } from '../model/wumboss/entidades/inimigos/Goblin';
import { Orc } from '../model/wumboss/entidades/inimigos/Orc';
import { Serpente } from '../model/wumboss/entidades/inimigos/Serpente';
import { mover } from '../model/wumboss/regras/acoes';
import { corredor, exigir } from './preparar';

const falta = (arquivo: string, passo: number): string =>
  `Não consegui carregar ${arquivo}.ts. Confira a pasta e os imports dele, no passo ${passo}.`;

describe('A mochila', () => {
  it('cada criatura encontra a ficha da própria classe', () => {
    for (const Classe of [Goblin, Serpente, Orc, Heroi]) {
      expect(Classe.ficha, `Falta a ficha de ${Classe.name}. Veja os passos 1 e 2.`).toBeDefined();
      expect(new Classe().ficha, 'Confira o getter ficha, no passo 3.').toBe(Classe.ficha);
    }
  });

  it('quando a ficha não diz o artigo, ele é "o"', () => {
    expect(Serpente.ficha?.artigo, 'Falta o artigo na ficha da serpente. Veja o passo 1.').toBe(
      'a',
    );
    const dica = 'Confira o getter nomeComArtigo, no passo 3.';
    expect(new Serpente().nomeComArtigo, dica).toBe(`a ${Serpente.ficha.nome}`);
    expect(new Orc().nomeComArtigo, dica).toBe(`o ${Orc.ficha.nome}`);
  });

  it('os bônus da mochila se somam, sem contar item repetido', async () => {
    const { Armadura } = await exigir(
      import('../model/wumboss/entidades/itens/Armadura'),
      falta('Armadura', 7),
    );
    const { Capacete } = await exigir(
      import('../model/wumboss/entidades/itens/Capacete'),
      falta('Capacete', 7),
    );
    const heroi = new Heroi();
    for (const item of [new Armadura(), new Capacete(), new Armadura()]) heroi.guardar(item);
    expect(heroi.mochila, 'Um item repetido não entra. Veja o passo 5.').toHaveLength(2);
    expect(heroi.defesaTotal, 'São +4 e +2. Veja os passos 6 e 7.').toBe(heroi.defesa + 6);
    expect(heroi.ataqueTotal, 'Um bônus que falta vale 0. Veja o passo 6.').toBe(heroi.ataque);
    expect(new Orc().danoContra(heroi), 'danoContra usa os totais. Veja o passo 6.').toBe(1);
  });

  it('a célula sabe quem está nela', async () => {
    const jogo = await corredor('__g');
    mover('leste', jogo);
    const quem = [1, 2, 3, 4].map((x) => jogo.sala.celula({ x, y: 1 }).criatura?.categoria);
    const dica = 'Quem anda sai de uma célula e entra em outra. Veja o passo 12.';
    expect(quem, dica).toEqual([undefined, 'heroi', 'inimigo', undefined]);
  });

  it('o item pisado sai do chão e vai para a mochila', async () => {
    const jogo = await corredor('r');
    mover('leste', jogo);
    const dica = 'Confira o andar do herói, no passo 13.';
    expect(jogo.heroi.procurar('armadura'), dica).toBeDefined();
    expect(jogo.sala.itens, dica).toHaveLength(0);
    const { itens } = jogo.sala.celula(jogo.heroi.posicao);
    expect(itens, 'Confira o retirar da sala, no passo 12.').toHaveLength(0);
  });

  it('a saída só abre com a chave na mochila', async () => {
    const [sem, com] = [await corredor('h>'), await corredor('k>')];
    for (const jogo of [sem, sem, com, com]) mover('leste', jogo);
    expect(sem.situacao, 'Sem a chave, a saída não abre. Veja o passo 16.').toBe('jogando');
    expect(com.situacao, 'Com a chave, a saída abre. Veja o passo 16.').toBe('vitoria');
  });

  it('o cogumelo cura 3, até o máximo, e não ocupa a mochila', async () => {
    const jogo = await corredor('uu');
    const { heroi } = jogo;
    Object.assign(new Goblin(), { ataque: heroi.defesa + 4 }).golpear(heroi, jogo);
    mover('leste', jogo);
    expect(heroi.vida, 'O cogumelo cura 3. Veja o passo 17.').toBe(heroi.vidaMaxima - 1);
    mover('leste', jogo);
    expect(heroi.vida, 'A cura para na vida máxima. Veja o passo 17.').toBe(heroi.vidaMaxima);
    expect(heroi.mochila, 'O cogumelo é comido na hora. Veja o passo 17.').toHaveLength(0);
  });
});
