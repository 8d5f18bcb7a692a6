import { ContainerModule, type Newable } from 'inversify';
import { Animador } from '../../view/wumboss/cena/animacoes/Animador';
import { Combate } from '../../view/wumboss/cena/animacoes/Combate';
import { Enfeites } from '../../view/wumboss/cena/animacoes/Enfeites';
import { Passos } from '../../view/wumboss/cena/animacoes/Passos';
import { Transicao } from '../../view/wumboss/cena/animacoes/Transicao';
import { Enquadramento } from '../../view/wumboss/cena/cenario/Enquadramento';
import { Luz } from '../../view/wumboss/cena/cenario/Luz';
import { Piso } from '../../view/wumboss/cena/cenario/Piso';
import { Sombras } from '../../view/wumboss/cena/cenario/Sombras';
import { Diretor } from '../../view/wumboss/cena/Diretor';
import { Balao } from '../../view/wumboss/cena/ponteiro/Balao';
import { Dedo } from '../../view/wumboss/cena/ponteiro/Dedo';
import { Mira } from '../../view/wumboss/cena/ponteiro/Mira';
import { Ponteiro } from '../../view/wumboss/cena/ponteiro/Ponteiro';
import { Ameacas } from '../../view/wumboss/cena/sinais/Ameacas';
import { Chefe } from '../../view/wumboss/cena/sinais/Chefe';
import { Sinais } from '../../view/wumboss/cena/sinais/Sinais';
import { SonsDoSubmundo } from '../../view/wumboss/som/SonsDoSubmundo';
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

/** A cena e os sons de uma partida. */
export const moduloDaCena = new ContainerModule(({ bind }) => {
  for (const classe of OBSERVADORES) {
    bind(classe).toSelf();
    bind(OBSERVADOR).toService(classe);
  }
});
