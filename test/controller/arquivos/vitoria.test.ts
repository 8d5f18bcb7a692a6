import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { validarSala } from '../../../controller/arquivos/validarSala';
import { Sorteio } from '../../../model/nucleo/Sorteio';
import { criarPartida, DIRECAO, Habitante, Inimigo, Item, Terreno } from '../../../src/biblioteca';
import { amostra } from '../../apoio/amostra';
import { catalogoFixo } from '../../apoio/partidas';

const catalogo = catalogoFixo();

/** Põe as paredes em volta das fileiras, que vêm separadas por `/`. */
function murar(miolo: string): string {
  const fileiras = miolo.split('/').map((fileira) => `P${fileira}P`);
  const muro = 'P'.repeat(fileiras[0]!.length);
  return [muro, ...fileiras, muro].map((fileira) => [...fileira].join()).join('\n');
}

function avisosDe(miolo: string, entidades = catalogo) {
  const { avisos, erros } = validarSala(`Toca\n${murar(miolo)}`, 'sala.csv', entidades);
  expect(erros).toEqual([]);
  return avisos;
}

describe('uma sala que não dá para vencer', () => {
  it.each([
    ['@P>', 3, 4, 'o herói não chega a esta saída'],
    ['_P>', 3, 4, 'o herói não chega a esta saída'],
    ['@gP/PP>', 4, 4, 'o herói não chega a esta saída'],
    ['@ewP>', 3, 6, 'o herói não chega a esta saída'],
    ['@gPg', 3, 5, 'derrotar o Goblin, mas nem os passos nem as armas'],
    ['@P?', 3, 4, 'derrotar o inimigo sorteado, mas nem os passos'],
    ['@afP/PPPg', 4, 5, 'derrotar o Goblin, mas nem os passos'],
    ['@__', 2, 1, 'não tem saída nem inimigos'],
    ['_k!', 2, 1, 'não tem saída nem inimigos'],
    ['@_o', 3, 4, 'derrotar o Orc, mas nenhum golpe passa de sua defesa, que é 3'],
    ['@oPe', 3, 3, 'nenhum golpe passa'],
    ['@ao', 3, 4, 'nenhum golpe passa'],
    ['@e>/__w', 4, 4, 'para abrir a saída é preciso derrotar o Wumboss, mas nenhum golpe'],
    ['@pe>Pw', 3, 7, 'para abrir a saída é preciso derrotar o Wumboss, mas nem os passos'],
    ['@pe>w', 3, 6, 'nem os passos nem as armas'],
    ['@af>Vw', 3, 7, 'nem os passos nem as armas'],
  ])('%s ganha um aviso na linha %i, coluna %i', (miolo, linha, coluna, causa) => {
    expect(avisosDe(miolo)).toEqual([{ linha, coluna, mensagem: expect.stringContaining(causa) }]);
  });

  it('é achada também na maior sala, lotada', () => {
    const fileira = (simbolo: string) => simbolo.repeat(97);
    const miolo = [`@${'f'.repeat(96)}`, ...Array(47).fill(fileira('g')), fileira('P')];
    const avisos = avisosDe([...miolo, ...Array(48).fill(fileira('g'))].join('/'));
    expect(avisos.at(-1)?.mensagem).toContain(`mais ${48 * 97 - 20} problemas`);
  });
});

describe('uma sala que dá para vencer', () => {
  it.each([
    ['a saída, com um inimigo emparedado', '@>Pg'],
    ['uma de duas saídas', '>@P>'],
    ['pelo veneno', '@VV>'],
    ['fugindo de quem não se pode ferir', '@_>/___/__o'],
    ['com a espada', '@eo'],
    ['com o elixir', '@pw>'],
    ['com as flechas que um goblin deixa', '@ag_o'],
    ['com as flechas de uma vaga', '@a!o'],
    ['com sorte no inimigo', '@_?'],
    ['atirando pela grade', '@af>w'],
    ['atirando em quem vem até a grade', '@af>_w'],
    ['com a flecha de um esqueleto', '@__o/___é'],
    ['matando o que nasce de quem morre', '@_ó'],
    ['na caverna, aonde o herói chega armado', '__w'],
  ])('%s não ganha aviso', (_, miolo) => {
    expect(avisosDe(miolo)).toEqual([]);
  });

  it('é o caso de todas as de data/salas/', () => {
    const salas = import.meta.glob('../../../data/salas/*/*.csv', { eager: true, query: '?raw' });
    expect(Object.keys(salas).length).toBeGreaterThan(20);
    for (const [arquivo, { default: texto }] of Object.entries<{ default: string }>(salas)) {
      expect(validarSala(texto, arquivo, catalogo).avisos, arquivo).toEqual([]);
    }
  });
});

describe('com as entidades de quem estuda', () => {
  const ficha = (id: string, simbolo: string) => ({ id, nome: id, simbolo, emoji: '❓' });
  class Portao extends Terreno {
    static readonly ficha = ficha('portao', 'D');
    override readonly solido = true;
    override impedimento(heroi) {
      return heroi.procurar('chave') ? undefined : 'Trancado.';
    }
  }
  class Portal extends Terreno {
    static readonly ficha = ficha('portal', 'x');
    override aoPisar(criatura, jogo) {
      criatura.andar(jogo.sala.celulas.valores.findLast(({ livre }) => livre).posicao, jogo);
    }
  }
  class Moeda extends Item {
    static readonly ficha = ficha('moeda', '$');
    override aoSerPego(_heroi, jogo) {
      if (jogo.sala.itens.length === 0) jogo.terminar('vitoria');
    }
  }
  class Espelho extends Item {
    static readonly ficha = ficha('espelho', 'd');
    override aoLevarGolpe(atacante, dano, jogo) {
      atacante.receberDano(dano, this, jogo);
    }
  }
  class Ferreiro extends Habitante {
    static readonly ficha = ficha('ferreiro', 'F');
    protected override falar(_assunto, jogo) {
      const fazer = () => this.entregar('espada', 1, jogo);
      return { texto: 'Quer?', respostas: [{ texto: 'Quero.', fazer }] };
    }
  }
  class Medroso extends Inimigo {
    static readonly ficha = ficha('medroso', '&');
    readonly vidaMaxima = 1;
    readonly ataque = 1;
    readonly defesa = 99;
    override aoEsbarrar(_heroi, jogo) {
      this.mudarDeFaccao('neutra', jogo);
    }
  }
  class Tapume extends Terreno {
    static readonly ficha = ficha('tapume', '=');
    override readonly solido = true;
    override aoEsbarrar(_heroi, jogo) {
      jogo.sala.celula(this.posicao).trocarTerreno(jogo.fabrica.criar('chao', 'terreno'));
    }
  }
  class Varinha extends Item {
    static readonly ficha = ficha('varinha', '*');
    override readonly verbo = 'usar';
    override readonly tipoDeAlvo = DIRECAO;
    override usar(_heroi, jogo, direcao) {
      if (direcao === 'leste') jogo.sala.hostis[0].receberDano(99, this, jogo);
    }
  }
  const entidades = catalogoFixo(
    Portao,
    Portal,
    Moeda,
    Espelho,
    Ferreiro,
    Medroso,
    Tapume,
    Varinha,
  );

  it.each([
    ['k@D>', '@Dk>'],
    ['k@Dg', '@Dkg'],
    ['@xP_>', '@Px_>'],
    ['$@$', '$@P$'],
    ['@do', '@oPd'],
    ['F@o', 'FP@o'],
    ['@&', '@P&'],
    ['@=>', '@P=>'],
    ['@*o', '@oP*'],
  ])('valem os ganchos delas: %s se vence, e %s não', (boa, ruim) => {
    expect([avisosDe(boa, entidades).length, avisosDe(ruim, entidades).length]).toEqual([0, 1]);
  });
});

it('ninguém vence, jogando ao acaso, uma sala que ganhou aviso', () => {
  const casa = fc.constantFrom(...'PPPPPP______V>>gowéeafp?!');
  const vistas = { avisadas: 0, vencidas: 0 };
  const direcoes = ['norte', 'sul', 'leste', 'oeste'];
  const comandos = [...direcoes, ...direcoes, ...direcoes.map((rumo) => `atacar ${rumo}`)];
  comandos.push('equipar arco', 'equipar espada', 'beber elixir', 'esperar');
  const provar = (casas: string[]) => {
    const miolo = `@${casas.join('')}`.replace(/.{4}(?!$)/g, '$&/');
    const sorteio = new Sorteio(miolo);
    const pedido = { sala: murar(miolo), semente: miolo, catalogo, desfazer: false };
    const { jogo, enviar } = criarPartida(pedido);
    for (let i = 0; i < 150 && jogo.situacao === 'jogando'; i++) enviar(sorteio.escolher(comandos));
    const [avisada, vencida] = [avisosDe(miolo).length > 0, jogo.situacao === 'vitoria'];
    expect(avisada && vencida, miolo).toBe(false);
    vistas.avisadas += Number(avisada);
    vistas.vencidas += Number(vencida);
  };
  const salas = fc.array(casa, { minLength: 11, maxLength: 11 });
  fc.assert(fc.property(salas, provar), { seed: 4, numRuns: amostra(200, 1000) });
  expect(Math.min(vistas.avisadas, vistas.vencidas)).toBeGreaterThan(10);
});
