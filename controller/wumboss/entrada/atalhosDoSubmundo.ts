import type { Direcao } from '../../../model/grade/Direcao';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { alvoMaisProximo, caminhoLivre, tudoCalmo } from './arredores';
import { atalho, type Atalho } from './Atalho';

/** As teclas das regras do Submundo. */
export function atalhosDoSubmundo(): Atalho[] {
  return [
    andar('norte', 'ArrowUp', 'KeyW'),
    andar('oeste', 'ArrowLeft', 'KeyA'),
    andar('sul', 'ArrowDown', 'KeyS'),
    andar('leste', 'ArrowRight', 'KeyD'),
    { ...atalho('esperar', 'Space', 'Period'), podeRepetir: tudoCalmo },
    { nome: 'atacar o mais próximo', teclas: ['KeyF'], comando: atacar },
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(usarItem),
    atalho('olhar', 'KeyO'),
    atalho('mochila', 'KeyI'),
  ];
}

function andar(direcao: Direcao, ...teclas: string[]): Atalho {
  return {
    ...atalho(`mover ${direcao}`, ...teclas),
    podeRepetir: (jogo) => caminhoLivre(direcao, jogo),
  };
}

function atacar(jogo: Submundo): string | undefined {
  const casa = alvoMaisProximo(jogo)?.posicao;
  return casa && `atacar ${casa.x} ${casa.y}`;
}

function usarItem(numero: number): Atalho {
  return {
    nome: `usar o item ${numero}`,
    teclas: [`Digit${numero}`, `Numpad${numero}`],
    comando: ({ heroi }) => {
      const item = heroi.mochila.filter(({ verbo }) => verbo)[numero - 1];
      return item && `${item.verbo} ${item.tipo}`;
    },
  };
}
