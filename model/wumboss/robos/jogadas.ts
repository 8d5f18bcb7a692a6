import { DIRECOES } from '../../grade/Direcao';
import { distancia, vizinha } from '../../grade/posicoes';
import { comando, type Comando } from '../../nucleo/Comando';
import type { Posicao } from '../../nucleo/Posicao';
import { Arma } from '../Arma';
import type { Submundo } from '../Submundo';

/** Um turno do herói: o comando que o gasta, depois dos que não gastam nada. */
export interface Jogada {
  /** Os comandos, em ordem. */
  readonly comandos: readonly Comando[];
  /** A casa em que ele pisa, se a jogada é um passo. */
  readonly passo?: Posicao;
}

/** As armas da mochila que têm munição. */
export function armasProntas({ heroi, vigia }: Submundo): Arma[] {
  return heroi.mochila
    .filter((item) => item instanceof Arma)
    .filter((arma) => vigia.perguntar(arma, 'estaCarregada', heroi));
}

/** Tudo o que vale a pena experimentar neste turno. */
export function jogadasPossiveis(jogo: Submundo): Jogada[] {
  const { heroi, sala } = jogo;
  const jogadas = ataques(jogo);
  for (const direcao of DIRECOES) {
    const celula = sala.celulas.em(vizinha(heroi.posicao, direcao));
    if (!celula || celula.criatura || jogo.impedimento(celula.terreno)) continue;
    jogadas.push({ comandos: [comando('mover', direcao)], passo: celula.posicao });
  }
  jogadas.push({ comandos: [comando('esperar')] });
  return jogadas;
}

/** Cada inimigo ao alcance, com cada arma, com e sem cada item de usar. */
function ataques(jogo: Submundo): Jogada[] {
  const { heroi, sala } = jogo;
  const jogadas: Jogada[] = [];
  const { hostis: inimigos } = sala;
  for (const arma of armasProntas(jogo)) {
    for (const { posicao } of inimigos) {
      const perto = distancia(heroi.posicao, posicao) <= arma.alcance;
      const naMao = arma === heroi.arma;
      if (naMao ? !jogo.vigia.perguntar(heroi, 'alcanca', posicao, jogo) : !perto) continue;
      const golpe = [comando('atacar', posicao.x, posicao.y)];
      if (!naMao) golpe.unshift(comando('equipar', arma.tipo));
      jogadas.push({ comandos: golpe });
      for (const item of heroi.mochila) {
        if (item instanceof Arma || !item.verbo || jogo.impedimento(item)) continue;
        jogadas.push({ comandos: [comando(item.verbo, item.tipo), ...golpe] });
      }
    }
  }
  return jogadas;
}
