import type { Faccao } from '../../../model/wumboss/Criatura';
import type { Personagem } from '../../../model/wumboss/Personagem';
import type { PartidaObservada } from '../PartidaObservada';

/** Chama o observador para cada um que, à vista do herói, terminou a jogada em outro lado. */
export function observarLados(
  partida: PartidaObservada,
  observador: (quem: Personagem) => void,
): void {
  let lados = new Map<number, Faccao>();
  // Desfazer uma jogada não é mudar de lado.
  partida.observar('restaurou', () => lados.clear());
  partida.observar('mudou', () => {
    const { sala, visao } = partida.jogo;
    const antes = lados;
    const { personagens } = sala;
    lados = new Map(personagens.map(({ id, faccao }) => [id, faccao]));
    for (const um of personagens) {
      const mudou = (antes.get(um.id) ?? um.faccao) !== um.faccao;
      if (mudou && !um.oculto && visao.enxerga(um.posicao)) observador(um);
    }
  });
}
