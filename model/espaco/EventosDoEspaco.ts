import type { Corpo } from './Corpo';
import type { Jogador } from './Jogador';
import type { Tiro } from './Tiro';

/** O que pode acontecer em Gatos no Espaço. */
export type EventosDoEspaco = {
  /** Uma nave disparou. */
  atirou: { tiro: Tiro };
  /** Um corpo bateu em outro e se desfez. */
  explodiu: { corpo: Corpo; causa: Corpo };
  /** Um gato miou. Não muda nada, mas desabafa. */
  miou: { jogador: Jogador };
  /** A rodada acabou. Sem vencedor, foi empate. */
  decidiu: { vencedor: Jogador | undefined };
  /** As naves voltaram aos seus lugares, para mais uma rodada. */
  preparou: { rodada: number };
  /** O intervalo acabou, e as naves voltam a voar. */
  largou: undefined;
};
