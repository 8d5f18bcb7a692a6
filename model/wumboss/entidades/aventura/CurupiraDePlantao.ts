import type { Ficha } from '../../../nucleo/Ficha';
import type { Fala } from '../../Conversa';
import { Habitante } from '../../Habitante';
import type { Submundo } from '../../Submundo';

/** Um habitante que olha a sala antes de falar. */
export class CurupiraDePlantao extends Habitante {
  static readonly ficha: Ficha = {
    id: 'curupira-de-plantao',
    nome: 'Curupira de Plantão',
    descricao: 'Guarda a mata e as pedras. Pelas pegadas, está sempre indo embora.',
    emoji: '👣',
  };

  protected override falar(assunto: string, { sala }: Submundo): Fala {
    const portoes = sala.terrenos.filter(({ fiosQueChegam }) => fiosQueChegam > 0);
    if (portoes.every(({ solido }) => !solido)) {
      return { texto: 'Bonito serviço! Agora é só seguir em frente. Ou, como eu digo, para trás.' };
    }
    const respostas = [
      { texto: 'Como eu passo?', assunto: 'laje' },
      { texto: 'E se a pedra emperrar?', assunto: 'assobio' },
      { texto: 'Deixa comigo.' },
    ];
    switch (assunto) {
      case 'laje':
        return {
          texto: 'A laje quer peso, e você tem mais o que fazer. Já a pedra tem o dia livre.',
          respostas,
        };
      case 'assobio':
        return {
          texto: 'Empurre outra vez e assobie, que eu desfaço tudo. De andar para trás eu entendo.',
          respostas,
        };
      default:
        return { texto: 'Não, eu não estou de saída. São só os meus pés.', respostas };
    }
  }
}
