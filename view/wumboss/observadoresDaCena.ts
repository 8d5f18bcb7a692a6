import { Animador } from './cena/animacoes/Animador';
import { Combate } from './cena/animacoes/Combate';
import { Enfeites } from './cena/animacoes/Enfeites';
import { Passos } from './cena/animacoes/Passos';
import { Transicao } from './cena/animacoes/Transicao';
import { Enquadramento } from './cena/cenario/Enquadramento';
import { Luz } from './cena/cenario/Luz';
import { Piso } from './cena/cenario/Piso';
import { Rocha } from './cena/cenario/Rocha';
import { Sombras } from './cena/cenario/Sombras';
import { Diretor } from './cena/Diretor';
import { Balao } from './cena/ponteiro/Balao';
import { Dedo } from './cena/ponteiro/Dedo';
import { Mira } from './cena/ponteiro/Mira';
import { Ponteiro } from './cena/ponteiro/Ponteiro';
import { Ameacas } from './cena/sinais/Ameacas';
import { Chefe } from './cena/sinais/Chefe';
import { Sinais } from './cena/sinais/Sinais';
import { SonsDoSubmundo } from './som/SonsDoSubmundo';

/** A cada quadro, os observadores agem nesta ordem: a câmera, por exemplo, só depois dos passos. */
export const OBSERVADORES_DA_CENA: readonly (new (...servicos: never[]) => unknown)[] = [
  Diretor,
  Passos,
  Animador,
  Enquadramento,
  Piso,
  Rocha,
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
