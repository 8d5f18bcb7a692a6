import { ehDirecao, type Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import type { Comando } from '../../nucleo/Comando';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import type { Item } from '../Item';
import type { Submundo } from '../Submundo';
import { passarTurno } from './turno';

/** Faz o que o comando pede e diz se algo mudou. Só andar, atacar e esperar gastam o turno. */
export function executarAcao({ verbo, argumentos }: Comando, jogo: Submundo): boolean {
  const [primeiro] = argumentos;
  switch (verbo) {
    case 'mover':
      mover(exigirDirecao(primeiro), jogo);
      break;
    case 'esperar':
      break;
    default:
      throw new JogadaRecusada(`No Submundo não existe o comando "${verbo}".`);
  }
  passarTurno(jogo);
  return true;
}

function exigirDirecao(valor: unknown): Direcao {
  if (ehDirecao(valor)) return valor;
  throw new JogadaRecusada('Falta a direção: norte, sul, leste ou oeste.');
}

/** Andar contra um inimigo é atacá-lo. */
export function mover(direcao: Direcao, jogo: Submundo): void {
  const { heroi, sala } = jogo;
  const celula = sala.celulas.em(vizinha(heroi.posicao, direcao));
  if (!celula) throw new JogadaRecusada('A sala acaba aqui.');
  if (celula.criatura?.categoria === 'inimigo') {
    heroi.atacar(celula.criatura, jogo);
  } else {
    const impedimento = celula.terreno.impedimento(heroi);
    if (impedimento) throw new JogadaRecusada(impedimento);
    heroi.andar(celula.posicao, jogo);
  }
}

/** Ataca o primeiro inimigo que a arma alcança. */
export function atacar(jogo: Submundo): void {
  const { heroi, sala } = jogo;
  const alvo = sala.inimigos.find(({ posicao }) => heroi.alcanca(posicao, jogo));
  if (!alvo) throw new JogadaRecusada('Não há inimigo ao alcance.');
  heroi.atacar(alvo, jogo);
  passarTurno(jogo);
}

/** Usar um item não gasta o turno. */
export function usarItem(item: Item, jogo: Submundo): void {
  const { heroi } = jogo;
  const impedimento = item.impedimento(heroi);
  if (impedimento) throw new JogadaRecusada(impedimento);
  jogo.anunciar('usou', { item });
  item.usar(heroi, jogo);
}
