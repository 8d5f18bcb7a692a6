import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lerAventura } from '../../../controller/arquivos/aventura/lerAventura';
import { exportar, importar } from '../../../ferramentas/mapas/arquivos';
import { desligar, fiosDe, ligar } from '../../../ferramentas/mapas/aventura/fios';
import { abrirPorta, moverPorta, portaEm } from '../../../ferramentas/mapas/aventura/portas';
import { comSala, salaDe } from '../../../ferramentas/mapas/aventura/Roteiro';
import {
  acrescentarSala,
  moverSala,
  removerSala,
  renomearSala,
} from '../../../ferramentas/mapas/aventura/salas';
import { conferir } from '../../../ferramentas/mapas/conferir';
import { emAventura } from '../../../ferramentas/mapas/converter';
import {
  abrirAventura,
  medir,
  pintar,
  primeiroMapa,
  redimensionar,
} from '../../../ferramentas/mapas/Mapa';
import { Prancheta } from '../../../ferramentas/mapas/Prancheta';
import { Rascunhos } from '../../../ferramentas/mapas/Rascunhos';
import { escreverCaderno, lerCaderno } from '../../../ferramentas/progresso/formato/formato';
import { distancia } from '../../../model/grade/posicoes';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { AVENTURAS } from '../../../src/wumboss/aventuras';
import { criarPartida } from '../../../src/wumboss/criarPartida';
import { amostra } from '../../apoio/amostra';
import { MesaDeMentira } from '../../apoio/MesaDeMentira';
import { jogoDe, JOGOS, mapaDe } from './apoio';

const JOGO = jogoDe('aventura');
const CATALOGO = JOGO.catalogo!;
const DUAS = `Aventura: Duas

Sala: Copa
PPPPP
P@__P
P___P
PPPPP

Sala: Forja
PPPPP
P___P
P__>P
PPPPP
`;

const abrir = (texto: string) => importar('a.txt', new TextEncoder().encode(texto), JOGOS);
const ponto = (sala: number, x: number, y: number) => ({ sala, casa: { x, y } });

function montar(texto = DUAS) {
  const mesa = new MesaDeMentira();
  const prancheta = new Prancheta(new Rascunhos(mesa, JOGOS), abrirAventura(JOGO, texto));
  return {
    mesa,
    prancheta,
    por: (id: string, x: number, y: number) =>
      prancheta.mudar(pintar(prancheta.mapa, [{ x, y }], CATALOGO.letraDe(id))),
    texto: () => exportar(prancheta.mapa).texto,
    /** As linhas de uma sala no arquivo, separadas por barras. */
    sala: (i: number) =>
      exportar(prancheta.mapa).texto.split('\nSala: ')[i + 1].trim().replaceAll('\n', '/'),
  };
}

describe('as aventuras prontas', () => {
  it('o exemplo não tem erros nem avisos, e mostra uma porta trancada e um fio', () => {
    const exemplo = primeiroMapa(JOGO);
    expect(conferir(exemplo)).toEqual([]);
    expect(exportar(exemplo).texto).toMatch(/porta trancada[^]* liga /);
  });

  it('o exemplo se vence com a alavanca, a chave e a espada', () => {
    const { jogo, enviar } = criarPartida({ aventura: exportar(primeiroMapa(JOGO)).texto });
    const rumos: Record<string, string> = { n: 'norte', s: 'sul', l: 'leste', o: 'oeste' };
    const vizinho = () =>
      jogo.sala.hostis.find(({ posicao }) => distancia(posicao, jogo.heroi.posicao) === 1);
    const andar = (passos: string) => {
      for (const passo of passos) {
        for (let um = vizinho(); um && jogo.situacao === 'jogando'; um = vizinho()) {
          enviar(`atacar ${um.posicao.x} ${um.posicao.y}`);
        }
        enviar(rumos[passo]);
      }
    };
    andar('nnlnlllnooonnnssllllllnn');
    enviar('equipar espada');
    andar('sssooossssllllll');
    enviar('beber elixir');
    andar('llll');
    expect(jogo.situacao).toBe('vitoria');
  });

  it('as que vêm com o jogo saem do editor como entraram, com as anotações', () => {
    const [, ...copias] = JOGO.prontos().map((pronto) => exportar({ jogo: JOGO, ...pronto }).texto);
    expect(copias).toHaveLength(AVENTURAS.length);
    expect(copias.flatMap((texto) => conferir(abrirAventura(JOGO, texto)))).toEqual([]);
    AVENTURAS.forEach((pronta, i) => {
      const { aventura } = lerAventura(copias[i], '', CATALOGO.atual);
      expect({ ...aventura, id: pronta.id }).toEqual(pronta.abrir(CATALOGO.atual));
      expect(copias[i]).toMatch(/^\/\/ .+\nSala: /m);
    });
  });
});

describe('pintar', () => {
  it('quem não tem símbolo ganha um na legenda, e o perde ao ser apagado', () => {
    const { por, sala } = montar();
    por('pedra-rolica', 2, 1);
    por('pedra-rolica', 3, 1);
    por('goblin', 1, 2);
    expect(sala(0)).toBe('Copa/PPPPP/P@EEP/Pg__P/PPPPP/E: pedra-rolica');
    por('chao', 2, 1);
    por('chao', 3, 1);
    expect(sala(0)).toBe('Copa/PPPPP/P@__P/Pg__P/PPPPP');
  });

  it('um símbolo a que o arquivo deu outro sentido continua com ele', () => {
    const { por, sala } = montar('Sala: Copa\nPPPPP\nP@g_P\nPPPPP\ng: orc');
    por('goblin', 3, 1);
    expect(sala(0)).toBe('Copa/PPPPP/P@gGP/PPPPP/g: orc/G: goblin');
  });

  it('a borda só aceita paredes, e o herói não some ao tentar ir para ela', () => {
    const { por, prancheta, texto } = montar();
    por('goblin', 0, 1);
    por('chao', 2, 0);
    prancheta.mudar(pintar(prancheta.mapa, [{ x: 4, y: 1 }], '@'));
    expect([texto(), prancheta.podeDesfazer]).toEqual([DUAS, false]);
  });

  it('uma sala avulsa vira a primeira de uma aventura', () => {
    const { texto } = exportar(emAventura(mapaDe('wumboss', 'PPPPP/P?@g_/PPPPP', 'Toca'), JOGO));
    expect(texto).toBe('Aventura: Toca\n\nSala: Toca\nPPPPP\nP?@gP\nPPPPP\n');
  });
});

describe('as portas', () => {
  const comPorta = () => {
    const editor = montar();
    editor.prancheta.editar((uma) => abrirPorta(uma, { x: 4, y: 1 }, 1, true));
    return editor;
  };

  it('a de volta aparece na parede oposta, e trancar ou mover não faz outra', () => {
    const { prancheta, sala } = comPorta();
    expect(sala(0)).toBe('Copa/PPPPP/P@__1/P___P/PPPPP/1: porta trancada para Forja');
    const forja = 'Forja/PPPPP/P___P/1__>P/PPPPP/1: porta para Copa';
    expect(sala(1)).toBe(forja);
    prancheta.editar((uma) => abrirPorta(uma, { x: 4, y: 1 }, 1, false));
    prancheta.editar((uma) => moverPorta(uma, portaEm(uma, { x: 4, y: 1 })!, { x: 2, y: 0 }));
    expect([sala(0), sala(1)]).toEqual(['Copa/PP2PP/P@__P/P___P/PPPPP/2: porta para Forja', forja]);
  });

  it.each(['chao', 'parede'])('pintar %s em uma fecha também a de volta', (id) => {
    const { por, texto } = comPorta();
    por(id, 4, 1);
    expect(texto()).toBe(DUAS);
  });

  it('de dois pares entre as mesmas salas, só sai o que foi apagado', () => {
    const { prancheta, por, texto } = comPorta();
    const antes = texto();
    prancheta.editar((uma) => abrirPorta(uma, { x: 2, y: 3 }, 1));
    expect(salaDe(prancheta.mapa.aventura!, 1).linhas[0]).toBe('PP1PP');
    por('parede', 2, 3);
    expect(texto()).toBe(antes);
  });

  it('acompanham a parede quando a sala cresce, e saem aos pares quando não cabem', () => {
    const { prancheta, sala } = comPorta();
    prancheta.verSala(1);
    prancheta.mudar(redimensionar(prancheta.mapa, { largura: 6, altura: 4 }));
    expect(sala(1)).toContain('/1__>_P/');
    prancheta.mudar(redimensionar(prancheta.mapa, { largura: 6, altura: 3 }));
    expect(sala(0) + sala(1)).not.toContain('1');
  });

  it('uma no canto ou no meio da sala é recusada', () => {
    const { aventura } = montar().prancheta.mapa;
    expect(() => abrirPorta(aventura!, { x: 0, y: 0 }, 1)).toThrow('fora dos cantos');
    expect(() => abrirPorta(aventura!, { x: 2, y: 2 }, 1)).toThrow('na parede');
  });
});

describe('os fios', () => {
  function comFio() {
    const editor = montar();
    const { por, prancheta } = editor;
    prancheta.editar((uma) => abrirPorta(uma, { x: 4, y: 1 }, 1));
    por('alavanca-de-osso', 1, 2);
    por('alavanca-de-osso', 3, 2);
    prancheta.verSala(1);
    por('portao-de-cipo', 2, 2);
    prancheta.editar((uma) => ligar(uma, ponto(0, 1, 2), ponto(1, 2, 2)));
    return editor;
  }

  it('só a alavanca escolhida abre o portão da outra sala, e dá para vencer', () => {
    const { texto, sala, prancheta } = comFio();
    expect(sala(0)).toContain('/PL_AP/');
    expect(sala(0)).toContain('A: alavanca-de-osso/L: alavanca-de-osso liga O em Forja');
    expect(conferir(prancheta.mapa)).toEqual([]);
    const { jogo, enviar } = criarPartida({ aventura: texto() });
    for (const comando of 'sul leste leste leste leste leste'.split(' ')) enviar(comando);
    expect(jogo.situacao).toBe('vitoria');
  });

  it('um portão pintado depois não herda o fio, e apagar o alvo corta o dele', () => {
    const { por, prancheta, texto } = comFio();
    por('portao-de-cipo', 1, 1);
    expect(fiosDe(prancheta.mapa.aventura!).map(({ para }) => para)).toEqual([[ponto(1, 2, 2)]]);
    por('chao', 2, 2);
    expect(texto()).not.toContain('liga');
  });

  it('não se repetem, podem ser cortados, e não chegam a quem não responde', () => {
    const aventura = ligar(comFio().prancheta.mapa.aventura!, ponto(0, 1, 2), ponto(1, 2, 2));
    const [fio, ...outros] = fiosDe(aventura);
    expect([outros, fiosDe(desligar(aventura, fio))]).toEqual([[], []]);
    expect(() => ligar(aventura, ponto(0, 1, 2), ponto(1, 3, 2))).toThrow('como um portão');
    expect(() => ligar(aventura, ponto(0, 2, 2), ponto(1, 2, 2))).toThrow('como uma alavanca');
  });

  it('com as portas, seguem a sala que muda de nome, e somem com a que é apagada', () => {
    const { prancheta, sala, texto } = comFio();
    prancheta.editar((uma) => renomearSala(uma, ' Forja  Velha '));
    expect(sala(0)).toMatch(/para Forja Velha.* em Forja Velha/);
    for (const nome of ['', 'COPA', 'Forja e B']) {
      expect(() => renomearSala(prancheta.mapa.aventura!, nome)).toThrow(ErroDeOpcao);
    }
    prancheta.editar(removerSala);
    expect(texto()).not.toMatch(/Forja|liga|1/);
  });

  it('o herói passa para a sala que vira a primeira', () => {
    const { prancheta, sala } = comFio();
    prancheta.editar((uma) => moverSala(uma, 0));
    expect([sala(0).includes('/1@O>P/'), sala(1).includes('@')]).toEqual([true, false]);
  });
});

describe('a conferência', () => {
  it('diz a sala e a casa, também dentro das frases', () => {
    const { prancheta, por } = montar(`// Nota\n${DUAS.replace('Forja', 'Forja\nTexto: Calor.')}`);
    expect(conferir(prancheta.mapa)).toMatchObject([
      { sala: 1, mensagem: expect.stringContaining('nenhuma porta') },
      { sala: 1, casa: { x: 3, y: 2 } },
    ]);
    prancheta.editar((uma) => abrirPorta(uma, { x: 4, y: 1 }, 1, true));
    prancheta.verSala(1);
    por('chave', 2, 1);
    expect(conferir(prancheta.mapa)[0]).toMatchObject({
      sala: 0,
      casa: { x: 4, y: 1 },
      mensagem: expect.stringContaining('"Forja" (linha 2, coluna 3)'),
    });
  });
});

describe('um arquivo escrito à mão', () => {
  it('abre com os erros, e nada do que foi escrito se perde', () => {
    const { mapa, remendos } = abrir(`// Feita no ônibus
Aventura: <b>Susto</b>
Herói: minha-heroina
Meta: derrotar meu-bicho
Meta: sair
$: flecha
Z: orc

// A primeira
Sala: Copa
P,P,P,P,P
P,@,X,$,1
P,§,P,P
1: porta para Lugar Nenhum
X: meu-bicho liga 3
lembrar de pôr mais monstros`);
    expect(exportar(mapa).texto).toBe(`// Feita no ônibus
Aventura: <b>Susto</b>
Herói: minha-heroina

Meta: derrotar meu-bicho

// Meta: sair
// Z: orc
$: flecha

// A primeira
// lembrar de pôr mais monstros
Sala: Copa
PPPPP
P@X$1
P§PPP
1: porta para Lugar Nenhum
X: meu-bicho liga 3
`);
    expect(conferir(mapa).map(({ sala, casa }) => [sala, casa?.x, casa?.y].join())).toEqual([
      ',,',
      ',,',
      '0,1,2',
      '0,4,1',
      '0,2,1',
    ]);
    expect(remendos.map(({ linha }) => linha).sort((a, b) => a - b)).toEqual([5, 7, 13, 16]);
  });

  it('a linha que tem uma palavra no lugar de um símbolo fica também como anotação', () => {
    const { texto } = exportar(abrir('Aventura: A\nSala: B\nP,P,P,P\nP,@,orc,P\nP,P,P,P').mapa);
    expect(texto).toContain('// P,@,orc,P\nSala: B\nPPPP\nP@\uFFFDP\n');
  });

  it('o que não cabe é recusado com o lugar e a causa', () => {
    const larga = `Aventura: A\nSala: B\n${'P'.repeat(100)}`;
    expect(() => abrir(larga)).toThrow('a.txt, linha 2, coluna 7: Cada lado');
  });
});

describe('o rascunho', () => {
  it('trocar de sala não é um passo, e desfazer volta à sala da mudança', () => {
    const { prancheta, por, texto } = montar();
    por('goblin', 2, 2);
    prancheta.verSala(1);
    prancheta.desfazer();
    expect([texto(), prancheta.mapa.aventura?.aberta]).toEqual([DUAS, 0]);
  });

  it('vai no arquivo de progresso, e volta inteiro', async () => {
    const { mesa, por, texto } = montar();
    por('pedra-rolica', 2, 2);
    const outra = new MesaDeMentira();
    outra.anotar(
      await lerCaderno(escreverCaderno(mesa.caderno), () => Promise.reject(new Error())),
    );
    const [{ mapa }] = new Rascunhos(outra, JOGOS).listar().rascunhos;
    expect(exportar(mapa).texto).toBe(texto());
  });

  it('depois de quaisquer edições, não tem erros, e reabre igual', () => {
    const letras = [...JOGO.pecas.values()].filter(({ grupo }) => grupo).map((um) => um.simbolo);
    const ids = ['alavanca-de-osso', 'portao-de-cipo'];
    const nomes = ['Sala: 2', 'P', '// oi', '1: porta', 'em Forja', '"Toca"', 'A, b', 'PPPPP', '…'];
    const n = fc.nat(500);
    const provar = (passos: number[][]) => {
      const { prancheta: p, por, texto } = montar();
      for (const [qual, a, b, c] of passos) {
        const { largura, altura } = medir(p.mapa.linhas);
        const casa = { x: a % largura, y: b % altura };
        const outra = c % p.mapa.aventura!.roteiro.salas.length;
        const acoes = [
          () => p.mudar(pintar(p.mapa, [casa], letras[c % letras.length])),
          () => ids.forEach((id, i) => por(id, casa.x + i, casa.y)),
          () => p.editar((uma) => (outra === uma.aberta ? uma : abrirPorta(uma, casa, outra))),
          () => p.editar((uma) => ligar(uma, { sala: uma.aberta, casa }, ponto(outra, 2, 1))),
          () => p.verSala(outra),
          () => p.editar(c % 3 ? acrescentarSala : removerSala),
          () => p.editar((uma) => moverSala(uma, outra)),
          () => p.editar((uma) => renomearSala(uma, nomes[c % nomes.length])),
          () => p.editar((uma) => comSala(uma, { texto: nomes[c % nomes.length] })),
          () => p.mudar(redimensionar(p.mapa, { largura: 3 + (a % 4), altura: 3 + (b % 4) })),
        ];
        try {
          acoes[qual % acoes.length]();
        } catch (erro) {
          if (!(erro instanceof ErroDeOpcao)) throw erro;
        }
      }
      expect(exportar(abrirAventura(JOGO, texto())).texto).toBe(texto());
      // Estes dois são de quem pinta, e aparecem na lista.
      const dePintura = /dá em uma parede|Não há chão livre/;
      const erros = conferir(p.mapa).filter((um) => um.tipo === 'erro');
      expect(erros.filter(({ mensagem }) => !dePintura.test(mensagem))).toEqual([]);
    };
    const passos = fc.array(fc.tuple(n, n, n, n), { minLength: 40, maxLength: 80 });
    fc.assert(fc.property(passos, provar), { numRuns: amostra(15, 400), seed: 1 });
  });
});
