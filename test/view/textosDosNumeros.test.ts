import { describe, expect, it } from 'vitest';
import { Arma } from '../../model/wumboss/Arma';
import { Cacadora } from '../../model/wumboss/entidades/expedicao/Cacadora';
import { Arco } from '../../model/wumboss/entidades/itens/Arco';
import { Furia } from '../../model/wumboss/entidades/efeitos/Furia';
import { Elixir } from '../../model/wumboss/entidades/itens/Elixir';
import { Poco } from '../../model/wumboss/entidades/expedicao/Poco';
import { Modificador } from '../../model/wumboss/Modificador';
import { carregarCatalogo } from '../../src/wumboss/conteudo';
import { conselhoContra } from '../../view/wumboss/texto/conselho';
import { descreverMochila } from '../../view/wumboss/texto/descreverEntidades';
import { criarPartida } from '../../src/wumboss/criarPartida';
import { abrirSala, dar } from '../apoio/partidas';

describe('os textos dizem os números que as regras usam', () => {
  it.each([
    ['heroi', 2],
    ['cacadora', 3],
  ])('com %s, o arco diz %i passos, e chega a eles', (heroi, passos) => {
    const { jogo } = criarPartida({ sala: 'PPPPPPPP\nP@____>P\nPPPPPPPP', heroi });
    dar(jogo, 'arco');
    jogo.heroi.empunhar(jogo.heroi.procurar('arco'));
    expect(descreverMochila(jogo.heroi).match(/\d passos/g)).toEqual([`${passos} passos`]);
    const chega = (quantos: number) => jogo.heroi.alcanca({ x: 1 + quantos, y: 1 }, jogo);
    expect([chega(passos), chega(passos + 1)]).toEqual([true, false]);
  });

  it('a ficha de cada arma, item e efeito bate com o ataque e os bônus', () => {
    const pecas = carregarCatalogo().exemplares.filter((peca) => peca instanceof Modificador);
    for (const peca of [...pecas, new Furia()]) {
      const texto = peca.ficha.descricao?.toLowerCase().replace('visão', 'visao');
      if (peca instanceof Arma) expect(texto).toContain(`ataque ${peca.ataque}`);
      for (const [nome, valor] of Object.entries(peca.bonus))
        expect(texto).toContain(`${nome} +${valor}`);
    }
  });

  it('as do elixir, do poço e da Caçadora também', () => {
    const { reforco, turnosParaEncher } = new Elixir();
    const numeros = ({ ficha }) => ficha.descricao.match(/\d+/g).map(Number);
    expect(numeros(Elixir)).toEqual([reforco, new Furia().duracao, turnosParaEncher]);
    expect(numeros(Poco)).toEqual([new Poco().danoDaQueda]);
    expect(numeros(Cacadora)).toEqual([new Cacadora().alcanceCom(new Arco())]);
  });

  it('o conselho começa pelo golpe mais forte que a mochila permite', () => {
    const { jogo } = abrirSala('@___o');
    dar(jogo, 'arco', 'flecha', 'elixir');
    expect(conselhoContra(jogo.sala.inimigos[0], jogo)).toContain(
      'Use o Arco com o Elixir (6 de dano), a Faquinha com o Elixir (3 de dano) ou o Arco (2 de dano).',
    );
  });
});
