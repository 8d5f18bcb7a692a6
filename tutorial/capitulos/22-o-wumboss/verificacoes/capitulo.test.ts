import { describe, expect, it } from 'vitest';
import { mesmaPosicao, vizinhas } from '../model/grade/posicoes';
import { jogar } from './jogar';

const ATE_O_RUGIDO = Array<string>(5).fill('esperar');

describe('Capítulo 22: O Wumboss', () => {
  it('[capítulo] há testes seus na pasta test', () => {
    const arquivos = Object.keys(import.meta.glob('../test/**/*.test.ts'));
    expect(arquivos.length > 0, 'Veja o passo 2.').toBe(true);
  });

  it('[capítulo] o revide só vem de perto', () => {
    const dePerto = jogar(['@_w'], ['esperar', 'atacar leste']).partida.jogo;
    expect(dePerto.heroi.vida < 10, 'Veja o passo 4.').toBe(true);
    const comArco = ['mover leste', 'mover leste', 'equipar arco', 'atacar leste'];
    const deLonge = jogar(['@af___w'], comArco).partida.jogo;
    expect(deLonge.heroi.vida, 'De longe, não há revide. Veja o passo 4.').toBe(10);
  });

  it('[capítulo] a grade só sobe quando o guardião cai', () => {
    const mesa = jogar(['>@_w'], ['mover oeste']);
    const { jogo } = mesa.partida;
    expect(jogo.situacao === 'jogando', 'Veja o passo 6.').toBe(true);
    for (const inimigo of jogo.sala.inimigos) inimigo.receberDano(999, jogo.heroi, jogo);
    mesa.enviar('mover oeste');
    expect(jogo.situacao, 'A grade não subiu. Veja o passo 8.').toBe('vitoria');
  });

  it('[capítulo] limpar a sala só é vitória se não houver saída', () => {
    const venceu = (fileira: string): boolean =>
      jogar([fileira], ['atacar leste']).partida.jogo.situacao === 'vitoria';
    expect(venceu('@g'), 'Veja o passo 8.').toBe(true);
    expect(venceu('@g>'), 'Com uma saída, é preciso chegar a ela. Veja o passo 8.').toBe(false);
  });

  it('[capítulo] o rugido sempre deixa um abrigo', () => {
    for (const semente of ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']) {
      const { sala, heroi } = jogar(['_____', '_@__w', '_____'], ATE_O_RUGIDO, semente).partida
        .jogo;
      const marcadas = sala.inimigos.flatMap((inimigo) => inimigo.casasAmeacadas);
      expect(marcadas.length > 0, 'Veja os passos 10 e 11.').toBe(true);
      const haAbrigo = vizinhas(heroi.posicao).some(
        (casa) => sala.celula(casa).livre && !marcadas.some((outra) => mesmaPosicao(casa, outra)),
      );
      expect(haAbrigo, 'A casa do abrigo não pode ser marcada. Veja o passo 10.').toBe(true);
    }
  });

  it('[capítulo] as pedras caem, e as marcas somem', () => {
    const mesa = jogar(['_@__w'], ATE_O_RUGIDO);
    const { sala, heroi } = mesa.partida.jogo;
    const antes = heroi.vida;
    mesa.enviar('esperar');
    expect(heroi.vida < antes, 'Veja o passo 12.').toBe(true);
    const marcadas = sala.inimigos.flatMap((inimigo) => inimigo.casasAmeacadas);
    expect(marcadas.length, 'Esvazie this.pedras depois da queda. Veja o passo 12.').toBe(0);
  });

  it('[capítulo] quem decide o que um esbarrão faz é a criatura', () => {
    const mesa = jogar(['@g']);
    const [goblin] = mesa.partida.jogo.sala.inimigos;
    let esbarroes = 0;
    if (goblin) goblin.aoEsbarrar = () => void esbarroes++;
    mesa.enviar('mover leste');
    expect(esbarroes, 'Mover deve chamar o aoEsbarrar de quem está lá. Veja o passo 18.').toBe(1);
  });

  it('[capítulo] um goblin que muda de lado segue o herói', () => {
    const mesa = jogar(['g@___>']);
    const { jogo } = mesa.partida;
    const [goblin] = jogo.sala.inimigos;
    expect(goblin?.mudarDeFaccao, 'Veja os passos 20 a 22.').toBeDefined();
    goblin?.mudarDeFaccao('aliada', jogo);
    expect(jogo.sala.hostis.length, 'Um aliado não é hostil. Veja o passo 20.').toBe(0);
    mesa.enviar('mover leste');
    expect(goblin?.posicao.x, 'Um aliado também tem a sua vez. Veja o passo 23.').toBe(2);
  });

  it('[capítulo] o jogo completo sabe desfazer uma jogada', () => {
    const { jogo } = jogar(['@__>'], ['mover leste', 'desfazer']).partida;
    expect(jogo.turno === 0, 'Veja os passos 13 a 25.').toBe(true);
  });
});
