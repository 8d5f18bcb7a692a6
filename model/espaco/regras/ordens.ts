import type { Comando } from '../../nucleo/Comando';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import type { Espaco } from '../Espaco';
import type { Manche } from '../Manche';

/** Passa um comando ao manche do jogador. Pessoas e computador entram pela mesma porta. */
export function obedecer(comando: Comando, jogo: Espaco): void {
  const jogador = jogo.jogadores[comando.jogador - 1];
  if (!jogador) throw new JogadaRecusada('Neste duelo só há os jogadores 1 e 2.');
  const { manche } = jogador;
  const [detalhe] = comando.argumentos;

  switch (comando.verbo) {
    case 'girar':
      return manche.girar(detalhe === 'esquerda' ? -1 : 1);
    case 'acelerar':
      return manche.acelerar(true);
    case 'parar':
      return parar(manche, detalhe ?? 'tudo');
    case 'atirar':
      return manche.atirar();
    case 'miar':
      return jogo.anunciar('miou', { jogador });
    default:
      throw new JogadaRecusada(`Uma nave não sabe "${comando.verbo}".`);
  }
}

function parar(manche: Manche, oQue: string | number): void {
  const vale = (...nomes: string[]): boolean => oQue === 'tudo' || nomes.includes(String(oQue));
  if (vale('giro', 'esquerda')) manche.soltar(-1);
  if (vale('giro', 'direita')) manche.soltar(1);
  if (vale('motor')) manche.acelerar(false);
}
