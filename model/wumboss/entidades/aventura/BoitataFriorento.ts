import type { Ficha } from '../../../nucleo/Ficha';
import type { Fala } from '../../Conversa';
import { Habitante } from '../../Habitante';
import type { Submundo } from '../../Submundo';

/** Um habitante com memória: um campo basta para o presente só ser dado uma vez. */
export class BoitataFriorento extends Habitante {
  static readonly ficha: Ficha = {
    id: 'boitata-friorento',
    nome: 'Boitatá Friorento',
    descricao: 'A cobra de fogo que protege os campos. Adora adivinhas.',
    emoji: '🐍',
  };

  private jaPremiou = false;

  protected override falar(assunto: string, jogo: Submundo): Fala {
    if (this.jaPremiou) {
      return {
        texto: 'A brasa é sua, e as meias também: nunca tive onde calçar. Feche a parede ao sair.',
      };
    }
    const premiar = (): void => {
      this.jaPremiou = true;
      this.entregar('brasa-do-boitata', 1, jogo);
    };
    const abertura = assunto === 'errou' ? 'Frio, frio! Brrr. De novo:' : 'Visita! Vale uma brasa:';
    return {
      texto: `${abertura} o que é, o que é? Se come, vive; se bebe, morre.`,
      respostas: [
        { texto: 'O peixe.', assunto: 'errou' },
        { texto: 'O fogo.', assunto: 'acertou', fazer: premiar },
        { texto: 'O celular.', assunto: 'errou' },
        { texto: 'Vou pensar.' },
      ],
    };
  }
}
