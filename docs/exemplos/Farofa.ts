// Mais um piloto
// Exemplo de model/espaco/Gato: voz, bordao
// Vai em model/espaco/entidades/
import { Gato } from '../../model/espaco/Gato';
import type { Ficha } from '../../model/nucleo/Ficha';

/** Aparece na escolha de gatos. */
export class Farofa extends Gato {
  static readonly ficha: Ficha = { id: 'farofa', nome: 'Farofa', artigo: 'a', emoji: '😼' };

  readonly voz = 640;
  readonly bordao = 'Ganhei. Agora me deixem dormir.';
}
