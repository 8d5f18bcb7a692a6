import { ContainerModule } from 'inversify';
import { Som } from '../../view/som/Som';
import { SonsDoSubmundo } from '../../view/som/SonsDoSubmundo';
import { OBSERVADOR } from '../tokens';

/** O que a página tem um só, e serve a todas as partidas. */
export const raizDaCena = new ContainerModule(({ bind }) => {
  bind(Som).toSelf();
});

/** A cena e os sons de uma partida. */
export const moduloDaCena = new ContainerModule(({ bind }) => {
  bind(OBSERVADOR).to(SonsDoSubmundo);
});
