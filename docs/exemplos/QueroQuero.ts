// Um inimigo que dá o alarme
// Exemplo de model/wumboss/Personagem: aoSerAvistado
// Vai em model/wumboss/entidades/inimigos/
import type { Ficha } from '../../model/nucleo/Ficha';
import { Inimigo } from '../../model/wumboss/Inimigo';
import type { Submundo } from '../../model/wumboss/Submundo';

/** É fraco, mas o grito dele acorda a sala inteira. */
export class QueroQuero extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'quero-quero',
    nome: 'Quero-quero',
    simbolo: 'v',
    emoji: '🐦',
    frequencia: 1,
  };

  readonly vidaMaxima = 1;
  readonly ataque = 2;
  readonly defesa = 0;

  override aoSerAvistado(jogo: Submundo): void {
    // Sem o super, ele mesmo nunca ficaria alerta.
    super.aoSerAvistado(jogo);
    jogo.narrar('O Quero-quero grita, e a sala inteira escuta.');
    for (const inimigo of jogo.sala.inimigos) inimigo.alerta = true;
  }
}
