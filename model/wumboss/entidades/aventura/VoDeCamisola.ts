import type { Ficha } from '../../../nucleo/Ficha';
import type { Fala } from '../../Conversa';
import { Habitante } from '../../Habitante';

/** A conversa mais simples: cada assunto tem uma fala, e cada resposta leva a outro assunto. */
export class VoDeCamisola extends Habitante {
  static readonly ficha: Ficha = {
    id: 'vo-de-camisola',
    nome: 'Vó Zefa',
    artigo: 'a',
    descricao: 'Três noites em claro, catorze cachecóis. Esbarre nela para conversar.',
    emoji: '👵',
  };

  protected override falar(assunto: string): Fala {
    const respostas = [
      { texto: 'Como abro esse portão?', assunto: 'portao' },
      { texto: 'E se eu fizer besteira?', assunto: 'besteira' },
      { texto: 'A Cuca é muito brava?', assunto: 'cuca' },
      { texto: 'Bença, vó. Já vou.', assunto: 'tchau' },
    ];
    switch (assunto) {
      case 'portao':
        return {
          texto: 'Esbarre na alavanca de osso. Aqui tudo se resolve no esbarrão.',
          respostas,
        };
      case 'besteira':
        return {
          texto: 'Use o Desfazer, que nem no tricô. E, se empacar, peça uma Dica.',
          respostas,
        };
      case 'cuca':
        return { texto: 'Fique você sete anos sem dormir, e depois a gente conversa.', respostas };
      case 'tchau':
        return { texto: 'Vá com cuidado. E leve um casaco!' };
      default:
        return {
          texto: 'Três noites em claro, meu bem. Já tricotei até capa para o bode.',
          respostas,
        };
    }
  }
}
