import { Cobrinha } from '../model/cobrinha/Cobrinha';
import { FrutaComum } from '../model/cobrinha/entidades/FrutaComum';
import type { Fruta } from '../model/cobrinha/Fruta';
import { Pomar } from '../model/cobrinha/Pomar';
import type { Tabuleiro } from '../model/cobrinha/Tabuleiro';
import { Catalogo } from '../model/nucleo/Catalogo';
import { comando } from '../model/nucleo/Comando';
import { Sorteio } from '../model/nucleo/Sorteio';

/** Uma partida de 20 por 5, só com maçãs. A cobra começa em (2, 2), indo para leste. */
export function montar(ajustes: Partial<Tabuleiro> = {}, atravessa = false): Cobrinha {
  const inicio = { x: 2, y: 2 };
  const tabuleiro: Tabuleiro = { largura: 20, altura: 5, pedras: [], inicio, direcao: 'leste' };
  const pomar = new Pomar(new Catalogo<Fruta>([FrutaComum]), new Sorteio('a'));
  return new Cobrinha({ tabuleiro: { ...tabuleiro, ...ajustes }, passo: 150, atravessa }, pomar);
}

/** Um texto é uma tecla de direção; um número, quantos tiques passam, sem fruta no caminho. */
export function jogar(jogo: Cobrinha, ...jogadas: (string | number)[]): Cobrinha {
  jogo.fruta = undefined;
  for (const jogada of jogadas) {
    if (typeof jogada === 'number') for (let i = 0; i < jogada; i++) jogo.avancar();
    else if (jogo.situacao === 'jogando') jogo.executar(comando('mover', jogada));
  }
  return jogo;
}

/** Põe cada fruta a leste da cabeça, e deixa passar um tique. */
export function servir(jogo: Cobrinha, ...frutas: Fruta[]): Cobrinha {
  for (const fruta of frutas) {
    fruta.posicao = { x: jogo.cobra.cabeca.x + 1, y: jogo.cobra.cabeca.y };
    jogo.fruta = fruta;
    jogo.avancar();
  }
  return jogo;
}

/** Uma partida em que a cobra já comeu tantas maçãs. */
export function depoisDeComer(macas: number): Cobrinha {
  return servir(montar(), ...Array.from({ length: macas }, () => new FrutaComum()));
}

/** As colunas que a cobra ocupa, da cabeça à cauda. */
export function colunas({ cobra }: Cobrinha): number[] {
  return cobra.casas.map(({ x }) => x);
}
