import { DIRECOES } from '../../grade/Direcao';
import { distancia, vizinha } from '../../grade/posicoes';
import { comando, type Comando } from '../../nucleo/Comando';
import type { Posicao } from '../../nucleo/Posicao';
import { Arma } from '../Arma';
import type { Submundo } from '../Submundo';
import { itensDeUsar, usosPossiveis } from './usos';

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
  const alvos = sala.hostis.filter(({ alerta }) => alerta).map(({ posicao }) => posicao);
  if (alvos.length > 0) {
    for (const uso of usosPossiveis(jogo, alvos)) jogadas.push({ comandos: [uso] });
  }
  for (const direcao of DIRECOES) {
    const celula = sala.celulas.em(vizinha(heroi.posicao, direcao));
    // Com um aliado, o herói troca de lugar.
    const ocupada = celula?.criatura && celula.criatura.faccao !== 'aliada';
    if (!celula || ocupada || jogo.impedimento(celula.terreno)) continue;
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
  // No empate vence a primeira jogada, e assim ele não troca de arma à toa.
  const armas = armasProntas(jogo).sort(
    (a, b) => Number(b === heroi.arma) - Number(a === heroi.arma),
  );
  for (const arma of armas) {
    for (const { posicao, podeSerAtacado } of inimigos) {
      if (!podeSerAtacado) continue;
      const perto = distancia(heroi.posicao, posicao) <= arma.alcance;
      const naMao = arma === heroi.arma;
      if (naMao ? !jogo.vigia.perguntar(heroi, 'alcanca', posicao, jogo) : !perto) continue;
      const golpe = [comando('atacar', posicao.x, posicao.y)];
      if (!naMao) golpe.unshift(comando('equipar', arma.tipo));
      jogadas.push({ comandos: golpe });
      for (const { verbo, tipo, tipoDeAlvo } of itensDeUsar(jogo)) {
        if (verbo && !tipoDeAlvo) jogadas.push({ comandos: [comando(verbo, tipo), ...golpe] });
      }
    }
  }
  return jogadas;
}
