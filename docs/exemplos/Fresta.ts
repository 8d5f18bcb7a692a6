// Um terreno que escolhe quem passa
// Exemplo de model/wumboss/Terreno: impedimento
// Vai em model/wumboss/entidades/terrenos/
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import { Terreno } from '../../model/wumboss/Terreno';

/** Um atalho para quem viaja leve. Para vê-la, ponha um `%` em uma sala. */
export class Fresta extends Terreno {
  static readonly ficha: Ficha = {
    id: 'fresta',
    nome: 'Fresta',
    artigo: 'a',
    simbolo: '%',
    emoji: '🕳️',
  };

  override impedimento(heroi: Heroi): string | undefined {
    return heroi.procurar('armadura') ? 'De armadura você não cabe na fresta.' : undefined;
  }
}
