import { setImmediate as darAVez } from 'node:timers/promises';
import { DIRECOES } from '../../model/grade/Direcao';
import { comando } from '../../model/nucleo/Comando';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { criarPartida, type PartidaAberta } from '../../src/biblioteca';
import { custoDe } from './processador';
import { numero, type Linha } from './tabela';

/** Os passos por segundo do Wumboss original, em Java. */
const META = 55_000;
/** Quantas cavernas só aquecem o compilador, e quantas são medidas. */
const CAVERNAS = { aquecimento: 100, medidas: 400 };
/** Um herói que durasse para sempre em uma sala vazia puxaria a média para cima. */
const TENTATIVAS_POR_CAVERNA = 5000;

type Mover = (partida: PartidaAberta, direcao: string) => void;

/** Anda ao acaso em cada caverna, até o herói cair. Só conta os passos que as regras aceitam. */
async function vagar(prefixo: string, cavernas: number, mover: Mover) {
  const acaso = new Sorteio(prefixo);
  const total = { passos: 0, jogando: 0, abrindo: 0 };
  for (let i = 1; i <= cavernas; i++) {
    await darAVez();
    let aberta!: PartidaAberta;
    total.abrindo += custoDe(() => {
      aberta = criarPartida({ semente: `${prefixo}-${i}`, desfazer: false });
    });
    const { jogo, partida } = aberta;
    total.jogando += custoDe(() => {
      for (let n = 0; n < TENTATIVAS_POR_CAVERNA && jogo.situacao === 'jogando'; n++) {
        mover(aberta, acaso.escolher(DIRECOES));
      }
    });
    total.passos += partida.historico.length;
  }
  return total;
}

async function medir(medida: string, mover: Mover): Promise<Linha> {
  await vagar('aquecimento', CAVERNAS.aquecimento, mover);
  const { passos, jogando, abrindo } = await vagar('bancada', CAVERNAS.medidas, mover);
  const porSegundo = (ms: number) => Math.round(passos / ms) * 1000;
  return {
    medida,
    valor:
      `${numero(porSegundo(jogando))} (${numero(porSegundo(jogando + abrindo))} contando ` +
      `uma caverna nova a cada ${numero(passos / CAVERNAS.medidas)} passos)`,
    meta: `> ${numero(META)}`,
    cumpriu: porSegundo(jogando) > META,
  };
}

/** Mede quantos passos ao acaso cabem em um segundo, sem tela, sem desfazer e sem salvamento. */
export async function medirPassos(): Promise<Linha[]> {
  return [
    await medir('Passos por segundo, direto no modelo', ({ partida }, direcao) => {
      partida.executar(comando('mover', direcao));
    }),
    await medir('Passos por segundo, em texto pela biblioteca', ({ enviar }, direcao) => {
      enviar(`mover ${direcao}`);
    }),
  ];
}
