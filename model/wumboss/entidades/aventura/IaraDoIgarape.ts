import type { Ficha } from '../../../nucleo/Ficha';
import type { Fala } from '../../Conversa';
import { Habitante } from '../../Habitante';

/** Dá as pistas do meio da aventura. As falas ficam em uma tabela, no lugar de um `switch`. */
export class IaraDoIgarape extends Habitante {
  static readonly ficha: Ficha = {
    id: 'iara-do-igarape',
    nome: 'Iara do Igarapé',
    artigo: 'a',
    descricao: 'A maior voz dos rios. Sem dormir, está um pouco rouca.',
    emoji: '🧜🏽‍♀️',
  };

  protected override falar(assunto: string): Fala {
    return {
      texto: FALAS[assunto] ?? 'Eu ia encantar você com o meu canto, mas só me sai bocejo.',
      respostas: [
        { texto: 'Como alcanço a alavanca?', assunto: 'alavanca' },
        { texto: 'Você conhece a Cuca?', assunto: 'cuca' },
        { texto: 'Sabe de alguma fofoca?', assunto: 'segredo' },
        { texto: 'Melhoras!' },
      ],
    };
  }
}

const FALAS: Readonly<Record<string, string>> = {
  alavanca: 'Fique na mesma linha ou coluna que ela e solte o redemoinho. Vento não se molha.',
  cuca: 'Coitada. Está em toda cantiga de ninar, e ninguém nunca cantou uma para ela.',
  segredo: 'Eu não espalho, eu só escorro. Mas a parede do leste é rachada, e vive quentinha.',
};
