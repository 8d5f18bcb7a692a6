import { opcoesDe } from '../ajustes';
import { temPlacar } from './acompanharRecordes';
import type { MesaDoSubmundo, PaginaDoSubmundo } from './PaginaDoSubmundo';

/**
 * Faz o botão de uma ajuda perguntar antes, enquanto a partida ainda vale recorde.
 *
 * @param pagina - Onde se está jogando.
 * @param rotulo - O que o botão faz, como "Pedir uma dica".
 */
export function confirmarAjuda<M extends MesaDoSubmundo>(
  pagina: PaginaDoSubmundo<M>,
  rotulo: string,
): (seguir: () => void) => void {
  return (seguir) => {
    const { emJogo: mesa, cartoes } = pagina;
    if (!mesa || mesa.partida.ajudas.size > 0 || !temPlacar(opcoesDe(mesa.ajustes)))
      return seguir();
    cartoes.avisar(`${rotulo}?`, 'Com ajuda, esta partida deixa de valer recorde.', {
      rotulo,
      fazer() {
        cartoes.fechar();
        seguir();
      },
    });
  };
}
