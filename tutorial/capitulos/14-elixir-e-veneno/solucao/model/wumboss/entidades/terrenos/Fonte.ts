import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import { Terreno } from '../../Terreno';
import { Regeneracao } from '../efeitos/Regeneracao';

/** Faz bem a quem chega, seja herói ou goblin. */
export class Fonte extends Terreno {
  static readonly ficha: Ficha = {
    id: 'fonte',
    nome: 'Fonte',
    artigo: 'a',
    simbolo: 'F',
    emoji: '⛲',
  };

  override aoPisar(criatura: Criatura): void {
    criatura.receberEfeito(new Regeneracao());
  }
}
