import type { Direcao } from '../../../model/grade/Direcao';
import { simplificar } from '../../../model/nucleo/simplificar';
import type { Acao } from '../../../model/wumboss/Acao';
import { AbrirMochila } from '../../../model/wumboss/acoes/AbrirMochila';
import { Olhar } from '../../../model/wumboss/acoes/Olhar';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { alvoMaisProximo, caminhoLivre, tudoCalmo } from './arredores';
import { atalho, type Atalho } from './Atalho';

/** As teclas de andar, de atacar e dos itens, mais as que estas ações declaram. */
export function atalhosDoSubmundo(
  acoes: readonly Acao[] = [new Olhar(), new AbrirMochila()],
): Atalho[] {
  return [
    andar('norte', 'ArrowUp', 'KeyW'),
    andar('oeste', 'ArrowLeft', 'KeyA'),
    andar('sul', 'ArrowDown', 'KeyS'),
    andar('leste', 'ArrowRight', 'KeyD'),
    { ...atalho('esperar', 'Space', 'Period'), podeRepetir: tudoCalmo },
    { nome: 'atacar o mais próximo', teclas: ['KeyF'], comando: atacar },
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(usarItem),
    ...acoes.flatMap(({ verbo, tecla }) =>
      tecla ? { ...atalho(simplificar(verbo), codigoDaTecla(tecla)), nome: verbo } : [],
    ),
  ];
}

/** O nome que o navegador dá a uma tecla: `'G'` vira `KeyG`, e um código fica como está. */
export function codigoDaTecla(tecla: string): string {
  if (/^[a-z]$/i.test(tecla)) return `Key${tecla.toUpperCase()}`;
  return /^\d$/.test(tecla) ? `Digit${tecla}` : tecla;
}

function andar(direcao: Direcao, ...teclas: string[]): Atalho {
  return {
    ...atalho(`mover ${direcao}`, ...teclas),
    podeRepetir: (jogo) => caminhoLivre(direcao, jogo),
  };
}

/** Sem ninguém à vista, o comando sai pela metade, e quem o recebe diz que falta o alvo. */
function atacar(jogo: Submundo): string {
  const casa = alvoMaisProximo(jogo)?.posicao;
  return casa ? `atacar ${casa.x} ${casa.y}` : 'atacar';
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
