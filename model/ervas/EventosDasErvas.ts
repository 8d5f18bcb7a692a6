import type { Direcao } from '../grade/Direcao';
import type { Peca } from './Peca';

/** O que pode acontecer em Ervas e Peste. */
export type EventosDasErvas = {
  /** A curandeira deu um passo. */
  andou: { direcao: Direcao };
  /** Ela tentou andar, mas havia uma parede. O passo não conta. */
  esbarrou: { direcao: Direcao };
  /** Uma erva foi para o cesto. */
  colheu: { erva: Peca; faltam: number };
  /** A colheita deu passagem a uma nuvem que estava presa. */
  soltou: { nuvem: Peca };
  /** Uma saída se abriu. */
  abriu: { saida: Peca };
  /** A curandeira pisou em uma saída ainda fechada. */
  bateuNoPortao: { faltam: number };
};
