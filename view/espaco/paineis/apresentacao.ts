import type { Espaco } from '../../../model/espaco/Espaco';
import type { Apresentacao } from '../../comum/fliperama/Apresentacao';
import { pintarCapa } from '../cena/arte/capa';

/** As palavras e as figuras de Gatos no Espaço. */
export const apresentacao: Apresentacao<Espaco> = {
  lema: 'Dois gatos, um novelo e nenhum freio.',
  historia:
    'Acharam no espaço um novelo do tamanho de um planeta. É grande, mas não dá para dois gatos.',
  credito:
    'SpaceCats, de André Victor Nakazawa, Isabela Blucher e Willian Akira Mizutani, inspirado em Spacewar! (1962)',
  regras: [
    ['nave', 'Gire e acelere. Quem sai por uma borda volta pela outra.'],
    ['planeta', 'O novelo puxa tudo. Não encoste nele!'],
    ['tiro', 'Os tiros fazem curva, e acertam até quem atirou.'],
    ['sardinha', 'Cada rodada vale uma sardinha. Ganha quem juntar três.'],
  ],
  pintarCapa,
  placar: (jogo, arte) =>
    jogo.jogadores.map(({ numero, nome, gato, pontos }) => ({
      // Um nome que acaba em número se confundiria com os pontos, que vêm logo depois.
      nome: nome === `JOGADOR_${numero}` ? gato.ficha.nome : `${nome.replaceAll('_', ' ')}:`,
      valor: `${pontos}/${jogo.meta}`,
      figura: arte.quadrosDe(gato.ficha),
    })),
  desfecho({ campeao, jogadores }, arte) {
    const { gato, numero } = campeao ?? jogadores[0];
    const { ficha, bordao } = gato;
    const [um, dois] = jogadores;
    const mesmoGato = um.gato === dois.gato;
    return {
      titulo: `${ficha.nome}${mesmoGato ? ` ${numero}` : ''} venceu!`,
      frase: `“${bordao}”`,
      figuras: [arte.quadros('sardinha'), arte.quadrosDe(ficha, 'feliz'), arte.quadros('planeta')],
    };
  },
};
