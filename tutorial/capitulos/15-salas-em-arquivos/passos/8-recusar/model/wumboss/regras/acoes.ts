import type { Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import type { Item } from '../Item';
import type { Submundo } from '../Submundo';
import { passarTurno } from './turno';

/** Andar contra um inimigo é atacá-lo. */
export function mover(direcao: Direcao, jogo: Submundo): void {
  const { heroi, sala } = jogo;
  const celula = sala.celulas.em(vizinha(heroi.posicao, direcao));
  if (!celula) throw new JogadaRecusada('A sala acaba aqui.');
  if (celula.criatura?.categoria === 'inimigo') {
    if (heroi.arma?.estaCarregada(heroi) === false) return jogo.narrar('Não há munição.');
    heroi.atacar(celula.criatura, jogo);
  } else {
    const impedimento = celula.terreno.impedimento(heroi);
    if (impedimento) throw new JogadaRecusada(impedimento);
    heroi.andar(celula.posicao, jogo);
  }
  passarTurno(jogo);
}

/** Ataca o primeiro inimigo que a arma alcança. */
export function atacar(jogo: Submundo): void {
  const { heroi, sala } = jogo;
  const alvo = sala.inimigos.find(({ posicao }) => heroi.alcanca(posicao, jogo));
  if (!alvo) throw new JogadaRecusada('Não há inimigo ao alcance.');
  if (heroi.arma?.estaCarregada(heroi) === false) return jogo.narrar('Não há munição.');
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
