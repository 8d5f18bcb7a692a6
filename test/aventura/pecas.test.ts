import { describe, expect, it } from 'vitest';
import { criarCatalogo } from '../../src/biblioteca';
import { dar } from '../apoio/partidas';
import { abrir } from './roteiro';

const LEGENDA = `
A: alavanca-de-osso liga G
L: laje-de-pressao liga G
X: portao-do-contra
G: portao-de-cipo
O: pedra-rolica
~: agua-da-iara
$: meia-sem-par
S: saci-mascate
D: lobisomem-caramelo
C: carneirinho-sem-conta
K: cuca-insone
B: boitata-friorento
Q: curupira-de-plantao
T: parede-de-taipa
N: rede-da-varanda
R: redemoinho-de-bolso`;

/** Uma sala desenhada sem as paredes em volta, com as linhas separadas por espaço. */
function sala(desenho: string, ...trocas: string[]) {
  const miolo = desenho.split(' ');
  const parede = 'P'.repeat(miolo[0].length + 2);
  const legenda = LEGENDA.split('\n').filter(
    ([simbolo]) => desenho.includes(simbolo) && !trocas.some((troca) => troca[0] === simbolo),
  );
  const linhas = [parede, ...miolo.map((linha) => `P${linha}P`), parede, ...legenda, ...trocas];
  const aberta = abrir({ aventura: ['Meta: livre', 'Sala: Teste', ...linhas].join('\n') });
  const { jogo } = aberta;
  const achar = (tipo: string) =>
    [...jogo.sala.ocupantes, ...jogo.sala.terrenos].find((um) => um.tipo === tipo);
  return { ...aberta, heroi: jogo.heroi, achar };
}

it('as peças têm id composto e ficam fora dos sorteios e dos símbolos', () => {
  const fontes = import.meta.glob('../../model/wumboss/entidades/aventura/*.ts', { eager: true });
  const fichas = Object.values(fontes).flatMap((fonte) =>
    Object.values(fonte).flatMap(({ ficha }) => ficha ?? []),
  );
  const desenhos = Object.keys(import.meta.glob('../../data/sprites/wumboss/*.txt'));
  expect(fichas.length).toBeGreaterThan(20);
  for (const { id, simbolo, frequencia } of fichas) {
    expect([id.includes('-'), simbolo, frequencia]).toEqual([true, undefined, undefined]);
    expect(desenhos).toContain(`../../data/sprites/wumboss/${id}.txt`);
    expect(criarCatalogo().porId(id)).toBeDefined();
  }
});

describe('alavanca, laje e portão', () => {
  it('a alavanca abre e fecha, e o portão do contra faz o contrário', () => {
    const { jogar, achar } = sala('A@GX', 'A: alavanca-de-osso liga G, X');
    const poses = () =>
      ['alavanca-de-osso', 'portao-de-cipo', 'portao-do-contra'].map((id) => achar(id).pose);
    expect(poses()).toEqual(['normal', 'normal', 'aberto']);
    jogar('o');
    expect(poses()).toEqual(['ligada', 'aberto', 'normal']);
    jogar('o');
    expect(poses()).toEqual(['normal', 'normal', 'aberto']);
  });

  it('o portão espera todas as ligações, e diz quantas faltam', () => {
    const { jogar, achar, recusas } = sala('A@G PAP');
    jogar('l o l');
    expect(recusas).toEqual([expect.stringMatching(/2 coisas/), expect.stringMatching(/alguma/)]);
    jogar('s');
    expect(achar('portao-de-cipo').solido).toBe(false);
  });

  it('um portão sem ligação fica fechado', () => {
    const { jogar, heroi } = sala('@G_');
    jogar('. l');
    expect(heroi.posicao.x).toBe(1);
  });

  it('a laje só vale com peso, e o portão só fecha depois que se sai de baixo dele', () => {
    const { jogar, achar } = sala('@LG_');
    const estados = ['l', 'l', '.', 'l'].map((passo) => {
      jogar(passo);
      return `${achar('laje-de-pressao').pose} ${achar('portao-de-cipo').pose}`;
    });
    expect(estados).toEqual(['afundada aberto', 'normal aberto', 'normal aberto', 'normal normal']);
  });
});

describe('a pedra', () => {
  it('rola, não sente o veneno e não empurra outra', () => {
    const { jogar, achar, recusas } = sala('@OV O__ O__');
    const pedra = achar('pedra-rolica');
    jogar('s');
    expect(recusas).toEqual(['Para esse lado a pedra não rola.']);
    jogar('l ...');
    expect([pedra.posicao.x, pedra.vida]).toEqual([3, pedra.vidaMaxima]);
  });

  it('emperrada, volta ao começo com um assobio, e a laje sobe', () => {
    const { jogar, achar, heroi } = sala('@OLG');
    jogar('l l l 1');
    expect(achar('pedra-rolica').posicao.x).toBe(4);
    jogar('l 2');
    expect([achar('pedra-rolica').posicao.x, heroi.posicao.x]).toEqual([2, 3]);

    const outra = sala('@OL PPP G__');
    outra.jogar('l l 2');
    expect([outra.heroi.posicao.x, outra.achar('pedra-rolica').posicao.x]).toEqual([1, 2]);
    expect(outra.achar('portao-de-cipo').solido).toBe(true);
  });

  it('tira o companheiro da frente', () => {
    const { jogo, jogar, achar } = sala('@OD_');
    achar('lobisomem-caramelo').mudarDeFaccao('aliada', jogo);
    jogar('l');
    expect(achar('pedra-rolica').posicao.x).toBe(3);
  });
});

describe('o redemoinho', () => {
  it('traz itens, vira alavancas e para na parede', () => {
    const { jogar, achar, heroi, jogo } = sala('@R~$~A G_PPPP P~PPPP PPPPPP P$PPPP');
    jogar('l >s');
    expect(heroi.procurar('meia-sem-par')).toBeUndefined();
    jogar('>l');
    expect([heroi.procurar('meia-sem-par')?.quantidade, achar('alavanca-de-osso').pose]).toEqual([
      1,
      'normal',
    ]);
    jogar('>l');
    expect([achar('alavanca-de-osso').pose, jogo.turno]).toEqual(['ligada', 4]);
  });

  it('puxa a pedra por cima da água, se houver chão para ela', () => {
    const { jogar, achar, mensagens } = sala('@R_~O');
    jogar('ll >l');
    expect(mensagens.at(-1)).toMatch(/Recue um passo/);
    jogar('o >l');
    expect(achar('pedra-rolica').posicao.x).toBe(3);
  });

  it('deixa os moradores onde estão', () => {
    const { jogar, achar } = sala('@R__S');
    jogar('l >l');
    expect(achar('saci-mascate').posicao.x).toBe(5);
  });
});

describe('o Saci', () => {
  it('não vende fiado, dá o troco certo e só repete o que se empilha', () => {
    const { jogo, jogar, heroi, recusas } = sala('@S');
    jogar('l 1 1');
    expect(recusas).toEqual([expect.stringMatching(/×5, e você tem 0/)]);
    dar(jogo, ...Array(12).fill('meia-sem-par'));
    jogar('1 1 2');
    expect([heroi.ataqueTotal, heroi.defesaTotal]).toEqual([3, 2]);
    expect(heroi.procurar('meia-sem-par')?.quantidade).toBe(1);
    expect(jogo.conversa?.respostas.map((uma) => uma.split(/\W/)[0])).toEqual([
      'Arco',
      'Pamonha',
      'S',
    ]);
  });
});

describe('o Lobisomem Caramelo', () => {
  it('só segue depois do convite', () => {
    const { jogar, achar } = sala('D@___');
    const cao = achar('lobisomem-caramelo');
    jogar('o 1 2 lll');
    expect(cao.posicao.x).toBe(1);
    jogar('ooo o 2 lll');
    expect([cao.faccao, cao.posicao.x]).toEqual(['aliada', 4]);
  });

  it('finge de morto em vez de morrer, e volta com um cafuné ou com o fim da briga', () => {
    for (const [desenho, jogada] of [
      ['D@~g', 'o'],
      ['D@Pg', '.'],
    ]) {
      const { jogo, jogar, achar } = sala(desenho);
      const cao = achar('lobisomem-caramelo');
      jogar('o 2');
      cao.receberDano(99, achar('goblin'), jogo);
      expect([cao.pose, cao.faccao, cao.viva]).toEqual(['deitado', 'neutra', true]);
      jogar(jogada);
      expect([cao.pose, cao.faccao, cao.vida]).toEqual(['normal', 'aliada', cao.vidaMaxima]);
    }
  });
});

describe('o Carneirinho', () => {
  it('avisa antes da marrada, que só acerta quem fica', () => {
    const { jogar, achar, heroi } = sala('@__C ____');
    jogar('.');
    expect(achar('carneirinho-sem-conta').casasAmeacadas).toHaveLength(3);
    jogar('.');
    expect(heroi.vida).toBe(8);
  });

  it('erra quem desvia, fica zonzo e deixa uma meia', () => {
    const { jogar, achar, heroi } = sala('@__C ____');
    jogar('. s');
    expect(achar('carneirinho-sem-conta').pose).toBe('zonzo');
    jogar('nnn');
    expect([heroi.vida, heroi.procurar('meia-sem-par')?.quantidade]).toEqual([10, 1]);
  });
});

describe('a Cuca', () => {
  const ARENA = '@K____ ______ ______ ______';

  it('deixa uma fuga até para quem está no canto', () => {
    const { jogo, jogar, heroi } = sala(ARENA);
    jogar('.');
    expect(jogo.bussola.fugas).toEqual(['sul']);
    jogar('s');
    expect(heroi.vida).toBe(10);
  });

  it('na segunda fase, só apanha depois de puxada, e por três turnos', () => {
    const { jogo, jogar, achar, heroi, enviar, recusas } = sala(ARENA);
    const cuca = achar('cuca-insone');
    dar(jogo, 'redemoinho-de-bolso');
    cuca.receberDano(14, heroi, jogo);
    jogar('l');
    expect([cuca.pose, cuca.posicao]).toEqual(['voando', { x: 3, y: 3 }]);
    enviar('atacar 3 3');
    expect(recusas).toHaveLength(1);
    jogar('s s >l');
    expect([cuca.pose, cuca.posicao, heroi.vida]).toEqual(['tonta', { x: 2, y: 3 }, 10]);
    jogar('lll');
    expect([cuca.pose, cuca.vida]).toEqual(['voando', 18]);
  });

  it('vencida, só abre o portão com a cantiga certa, e não tranca o caminho', () => {
    const { jogo, jogar, achar, heroi } = sala('@KG', 'K: cuca-insone liga G');
    achar('cuca-insone').receberDano(40, heroi, jogo);
    jogar('l 1 2');
    expect(achar('portao-de-cipo').solido).toBe(true);
    jogar('3 ll');
    expect([achar('cuca-com-sono').pose, heroi.posicao.x]).toEqual(['dormindo', 3]);
  });
});

describe('o resto do elenco', () => {
  it('o Boitatá só premia a resposta certa, uma vez', () => {
    const { jogo, jogar, heroi } = sala('@B');
    jogar('l 1 3');
    expect(heroi.ataqueTotal).toBe(2);
    jogar('2 l');
    expect([heroi.ataqueTotal, heroi.visao, jogo.conversa]).toEqual([3, 5, undefined]);
  });

  it('o Curupira muda de conversa quando o portão abre', () => {
    const { jogar, mensagens } = sala('A@Q GPP');
    jogar('l');
    expect(mensagens.at(-1)).toMatch(/Como eu passo/);
    jogar('o l');
    expect(mensagens.at(-1)).toMatch(/Bonito serviço/);
  });

  it('a parede de taipa cede, e a água não', () => {
    const { jogar, heroi, recusas } = sala('@T~');
    jogar('lll');
    expect([heroi.posicao.x, recusas]).toEqual([2, [expect.stringMatching(/não dá pé/)]]);
  });

  it('um enfeite barra o passo e diz por quê, mas deixa o vento passar', () => {
    const { jogar, heroi, recusas } = sala('@R*$', '*: samambaia-da-gruta');
    jogar('ll >l');
    expect(recusas).toEqual([expect.stringMatching(/Não pise/)]);
    expect(heroi.procurar('meia-sem-par')).toBeDefined();
  });

  it('a pamonha cura 5 e não se desperdiça; a rede cura tudo', () => {
    const { jogo, jogar, enviar, heroi } = sala('@N');
    dar(jogo, 'pamonha-do-saci');
    enviar('usar pamonha-do-saci');
    heroi.receberDano(9, heroi, jogo);
    enviar('usar pamonha-do-saci');
    expect([heroi.vida, heroi.procurar('pamonha-do-saci')]).toEqual([6, undefined]);
    jogar('l');
    expect(heroi.vida).toBe(10);
  });
});
