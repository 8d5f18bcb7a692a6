// Uma heroína para a expedição
// Exemplo de model/wumboss/entidades/herois/Heroi
// Exemplo de model/wumboss/Criatura: aoLevarGolpe
// Vai em model/wumboss/entidades/herois/
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Criatura } from '../../model/wumboss/Criatura';
import { Heroi } from '../../model/wumboss/entidades/herois/Heroi';
import type { Submundo } from '../../model/wumboss/Submundo';

/** Aparece na escolha de heróis da expedição. */
export class Capoeirista extends Heroi {
  // Heroi já tem uma ficha, e por isso esta leva override.
  static override readonly ficha: Ficha = {
    id: 'capoeirista',
    nome: 'Capoeirista',
    artigo: 'a',
    descricao: 'Tem menos vida, mas quem a acerta leva uma rasteira.',
    emoji: '🤸',
    modo: 'expedicao',
  };

  override readonly vidaMaxima = 8;
  override readonly itensIniciais = ['faquinha', 'tocha'];

  protected override aoLevarGolpe(atacante: Criatura, jogo: Submundo): void {
    atacante.receberDano(1, this, jogo);
  }
}
