import { describe, expect, it } from 'vitest';
import { ErroDeArquivo } from '../model/nucleo/erros/ErroDeArquivo';
import { Partida } from '../model/nucleo/Partida';
import { Heroi } from '../model/wumboss/entidades/herois/Heroi';
import { Arco } from '../model/wumboss/entidades/itens/Arco';
import { Flecha } from '../model/wumboss/entidades/itens/Flecha';
import { montarSala } from '../model/wumboss/montarSala';
import type { Planta } from '../model/wumboss/Planta';
import { atacar, mover } from '../model/wumboss/regras/acoes';
import { Submundo, type PartidaDoSubmundo } from '../model/wumboss/Submundo';
import { montarPartida } from '../src/wumboss/montarPartida';
import { narrarPartida } from '../view/wumboss/texto/narrarPartida';
import { erroDe, exigir } from './ajuda';

async function ler(texto: string): Promise<Planta> {
  const dica = 'Não achei controller/arquivos/lerSala.ts. Veja o passo 2.';
  const { lerSala } = await exigir(import('../controller/arquivos/lerSala'), dica);
  return lerSala(texto, 'teste.csv', ['P', '_', 'g']);
}

/** A linha e a coluna de que o leitor reclama. */
async function lugarDoErro(texto: string, dica: string): Promise<(number | undefined)[]> {
  await ler('P,P,P\nP,_,P\nP,P,P');
  const erro: unknown = await ler(texto).catch((lancado: unknown) => lancado);
  expect(erro instanceof ErroDeArquivo, dica).toBe(true);
  const [problema] = (erro as ErroDeArquivo).problemas;
  return [problema?.linha, problema?.coluna];
}

async function jogarEm(
  corredor: string,
): Promise<{ partida: PartidaDoSubmundo; recusas: string[] }> {
  const parede = 'P'.repeat(corredor.length);
  const planta = await ler([parede, corredor, parede].map((l) => [...l].join(',')).join('\n'));
  const partida = new Partida(new Submundo(montarSala(planta), new Heroi()));
  const recusas: string[] = [];
  partida.observar('recusou', ({ motivo }) => recusas.push(motivo));
  return { partida, recusas };
}

describe('Salas em arquivos', () => {
  it('lerSala entende vírgulas, pontos e vírgulas e arquivos do Windows', async () => {
    const dica = 'A planta deve ter um texto por linha, sem os separadores. Veja o passo 2.';
    for (const texto of ['P,P,P\nP,_,P\nP,P,P\n', 'P;P;P\r\nP;_;P\r\nP;P;P\r\n']) {
      expect((await ler(texto)).linhas, dica).toEqual(['PPP', 'P_P', 'PPP']);
    }
  });

  it('a sala do jogo é a de data/minha-sala.csv', async () => {
    const falta = 'Não achei data/minha-sala.csv. Veja o passo 1.';
    const { default: texto } = await exigir(import('../data/minha-sala.csv?raw'), falta);
    const casas = texto.trim().split(/\s*[,;\n]\s*/);
    const { valores } = montarPartida().jogo.sala.celulas;
    const igual = valores.every(({ terreno, criatura }, indice) => {
      const { simbolo } = (criatura?.categoria === 'inimigo' ? criatura : terreno).ficha;
      return simbolo === '_' ? !'Pgso'.includes(casas[indice] ?? 'P') : simbolo === casas[indice];
    });
    const dica = 'O jogo monta uma sala diferente da que está no arquivo. Veja o passo 3.';
    expect(igual && valores.length === casas.length, dica).toBe(true);
  });

  it('um símbolo desconhecido é denunciado, com linha e coluna', async () => {
    const dica = 'Um "K" na sala devia lançar um ErroDeArquivo. Veja os passos 4 e 5.';
    const lugar = await lugarDoErro('P,P,P,P\nP,_,K,P\nP,P,P,P', dica);
    expect(lugar, 'A linha é y + 1, e a coluna é x + 1. Veja o passo 5.').toEqual([2, 3]);
  });

  it('uma linha curta, uma borda aberta e um início ocupado também', async () => {
    const casos = [
      ['uma linha curta', 'P,P,P\nP,_,P\nP,P', 3],
      ['um buraco na borda de cima', 'P,_,P\nP,_,P\nP,P,P', 1],
      ['um buraco na borda de baixo', 'P,P,P\nP,_,P\nP,_,P', 3],
      ['um buraco na borda esquerda', 'P,P,P\n_,_,P\nP,P,P', 2],
      ['um buraco na borda direita', 'P,P,P\nP,_,_\nP,P,P', 2],
      ['um goblin no lugar do herói', 'P,P,P\nP,g,P\nP,P,P', 2],
    ] as const;
    for (const [defeito, texto, linha] of casos) {
      const dica = `Devia vir um ErroDeArquivo, na linha certa, para ${defeito}. Veja o passo 6.`;
      expect((await lugarDoErro(texto, dica))[0], dica).toBe(linha);
    }
  });

  it('a partida captura as recusas, e deixa passar os outros erros', async () => {
    const falta = 'Não achei model/nucleo/erros/JogadaRecusada.ts. Veja o passo 7.';
    const { JogadaRecusada } = await exigir(import('../model/nucleo/erros/JogadaRecusada'), falta);
    const { partida } = await jogarEm('P_P');
    const diario: string[] = [];
    narrarPartida(partida, (texto) => diario.push(texto));
    const tentar = (erro: Error): Error | undefined =>
      erroDe(() =>
        partida.executar(() => {
          throw erro;
        }),
      );

    const escapou = 'A JogadaRecusada escapou de Partida.executar. Veja o passo 7.';
    expect(tentar(new JogadaRecusada('Hoje não.')), escapou).toBeUndefined();
    expect(diario, 'O motivo não chegou ao diário. Veja o passo 7.').toEqual(['Hoje não.']);
    const engoliu = 'O catch engoliu um erro que não era uma recusa. Veja o passo 7.';
    expect(tentar(new Error('Um defeito.')), engoliu).toBeDefined();
  });

  it('bater na parede e atacar o vazio são recusas, e não gastam o turno', async () => {
    const { partida, recusas } = await jogarEm('P__P');
    const { jogo } = partida;
    partida.executar(() => mover('norte', jogo));
    partida.executar(() => atacar(jogo));
    expect(recusas.length, 'Lance JogadaRecusada em mover e em atacar. Veja o passo 8.').toBe(2);
    expect(jogo.turno, 'Uma jogada recusada não gasta o turno.').toBe(0);
  });

  it('o próprio herói se recusa a atacar de longe ou sem munição', async () => {
    for (const [corredor, defeito] of [
      ['P____gP', 'longe demais'],
      ['P_gP', 'sem flechas'],
    ] as const) {
      const { partida, recusas } = await jogarEm(corredor);
      const { jogo } = partida;
      jogo.heroi.guardar(new Arco());
      if (defeito === 'longe demais') jogo.heroi.guardar(new Flecha());
      for (const alvo of jogo.sala.inimigos) partida.executar(() => jogo.heroi.atacar(alvo, jogo));
      const dica = `Heroi.atacar aceitou um tiro ${defeito}. Veja o passo 9.`;
      expect(recusas.length === 1 && jogo.sala.inimigos.length === 1, dica).toBe(true);
    }
  });
});
