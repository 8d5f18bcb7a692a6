import { ContainerModule, type Newable } from 'inversify';
import { Motor } from '../../view/cenas/motor/Motor';
import { Animador } from '../../view/cenas/wumboss/animacoes/Animador';
import { Combate } from '../../view/cenas/wumboss/animacoes/Combate';
import { Enfeites } from '../../view/cenas/wumboss/animacoes/Enfeites';
import { Passos } from '../../view/cenas/wumboss/animacoes/Passos';
import { Transicao } from '../../view/cenas/wumboss/animacoes/Transicao';
import { CenaDaSala } from '../../view/cenas/wumboss/CenaDaSala';
import { Enquadramento } from '../../view/cenas/wumboss/cenario/Enquadramento';
import { Luz } from '../../view/cenas/wumboss/cenario/Luz';
import { Piso } from '../../view/cenas/wumboss/cenario/Piso';
import { Sombras } from '../../view/cenas/wumboss/cenario/Sombras';
import { Diretor } from '../../view/cenas/wumboss/Diretor';
import { Balao } from '../../view/cenas/wumboss/ponteiro/Balao';
import { Dedo } from '../../view/cenas/wumboss/ponteiro/Dedo';
import { Mira } from '../../view/cenas/wumboss/ponteiro/Mira';
import { Ponteiro } from '../../view/cenas/wumboss/ponteiro/Ponteiro';
import { Ameacas } from '../../view/cenas/wumboss/sinais/Ameacas';
import { Chefe } from '../../view/cenas/wumboss/sinais/Chefe';
import { Sinais } from '../../view/cenas/wumboss/sinais/Sinais';
import { Som } from '../../view/som/Som';
import { SonsDoSubmundo } from '../../view/som/SonsDoSubmundo';
import { OBSERVADOR } from '../tokens';

/** A cada quadro, os observadores agem nesta ordem: a câmera, por exemplo, só depois dos passos. */
const OBSERVADORES: readonly Newable[] = [
  Diretor,
  Passos,
  Animador,
  Enquadramento,
  Piso,
  Luz,
  Sombras,
  Chefe,
  Ameacas,
  Sinais,
  Combate,
  Enfeites,
  Transicao,
  Ponteiro,
  Dedo,
  Mira,
  Balao,
  SonsDoSubmundo,
];

/** O que a página tem um só, e serve a todas as partidas. */
export const raizDaCena = new ContainerModule(({ bind }) => {
  bind(Motor).toSelf();
  bind(CenaDaSala).toSelf();
  bind(Som).toSelf();
});

/** A cena e os sons de uma partida. */
export const moduloDaCena = new ContainerModule(({ bind }) => {
  for (const classe of OBSERVADORES) {
    bind(classe).toSelf();
    bind(OBSERVADOR).toService(classe);
  }
});
