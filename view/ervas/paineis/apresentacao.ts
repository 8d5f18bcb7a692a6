import type { ErvasEPeste } from '../../../model/ervas/ErvasEPeste';
import { LADO } from '../../comum/arte/Arte';
import { CAPA, type Apresentacao } from '../../comum/fliperama/Apresentacao';
import { narrarJardim } from '../texto/jardimEmTexto';
import { pintarJardim } from '../cena/pintarJardim';

const JARDIM_DA_CAPA = ['111111', '100001', '101101', '100001', '111111'];
const PECAS_DA_CAPA = [
  ['saida', 1, 1],
  ['nuvem', 3, 1],
  ['erva', 4, 2],
  ['jogador', 2, 3],
  ['erva', 3, 3],
] as const;

/** As palavras e as figuras de Ervas e Peste: a capa, a história, o placar e o fim. */
export const apresentacao: Apresentacao<ErvasEPeste> = {
  lema: 'Colha o remédio. Espere a nuvem passar.',
  historia:
    'A peste chegou à vila, e o chá que cura só se faz com as ervas do jardim velho. ' +
    'A curandeira amarrou o turbante, pegou o cesto e avisou: "Volto antes de a água ferver."',
  credito: 'Inspirado em so_long, de anfipatica, um projeto da escola 42.',
  regras: [
    ['erva', 'Colha todas as ervas, no menor número de passos.'],
    ['nuvem', 'As nuvens vão e voltam no ritmo delas. Não encoste!'],
    ['nuvem/presa', 'Uma erva barra a nuvem. Colheu, soltou.'],
    ['saida/fechada', 'O portão abre com a última erva. Até lá, é um abrigo.'],
  ],

  pintarCapa(tela, arte) {
    pintarJardim(tela, arte, { x: 0, y: 0, ...CAPA }, ({ x, y }) =>
      JARDIM_DA_CAPA[y]?.[x] === '0' ? 'chao' : 'parede',
    );
    for (const [id, x, y] of PECAS_DA_CAPA) {
      const [imagem] = arte.quadros(id);
      if (imagem) tela.drawImage(imagem, x * LADO, y * LADO);
    }
  },

  placar({ totalDeErvas, faltam, movimentos, fase }, arte) {
    return [
      ...(fase ? [{ nome: 'Fase', valor: fase.numero }] : []),
      {
        nome: 'Ervas',
        valor: `${totalDeErvas - faltam}/${totalDeErvas}`,
        figura: arte.quadros(faltam > 0 ? 'erva' : 'saida'),
      },
      { nome: 'Passos', valor: movimentos, figura: arte.quadros('pegadas') },
      ...(fase?.meta ? [{ nome: 'Meta', valor: fase.meta }] : []),
    ];
  },

  anunciar(partida, dizer) {
    narrarJardim(partida, dizer);
    partida.observar('colheu', ({ faltam }) => {
      const { totalDeErvas } = partida.jogo;
      dizer(`Erva ${totalDeErvas - faltam} de ${totalDeErvas}.`);
    });
  },

  desfecho({ situacao, faltam, movimentos, fase }, arte) {
    if (situacao === 'derrota') {
      const resto = ['Só faltava chegar ao portão.', 'Faltava só uma erva.'][faltam];
      return {
        titulo: 'A peste pegou você',
        frase: `${resto ?? `Faltavam ${faltam} ervas.`} Sem pressa: esperar não gasta passos.`,
        figuras: [arte.quadros('nuvem'), arte.quadros('jogador', 'tonta')],
      };
    }
    const naMeta = movimentos <= (fase?.meta ?? 0);
    const desafio = fase?.meta ? ` Consegue em ${fase.meta} passos?` : '';
    return {
      titulo: naMeta ? 'Colheita perfeita!' : 'Cesto cheio!',
      frase: `Hoje tem chá para a vila inteira.${naMeta ? ' E você cumpriu a meta!' : desafio}`,
      figuras: [arte.quadros('erva'), arte.quadros('jogador', 'festa'), arte.quadros('erva')],
    };
  },
};
