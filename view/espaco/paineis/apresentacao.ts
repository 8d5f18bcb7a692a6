import type { Espaco } from '../../../model/espaco/Espaco';
import type { Apresentacao } from '../../comum/fliperama/Apresentacao';
import { pintarCapa } from '../cena/arte/capa';
import { nomeDoPiloto } from '../texto/nomeDoPiloto';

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
  placar: (jogo, arte) => [
    ...jogo.jogadores.map((jogador) => {
      const { ficha } = jogador.gato;
      const nome = nomeDoPiloto(jogador, jogo);
      return {
        // Um nome que acaba em número se confundiria com os pontos, que vêm logo depois.
        nome: nome === ficha.nome ? nome : `${nome}:`,
        valor: `${jogador.pontos}/${jogo.meta}`,
        figura: arte.quadrosDe(ficha),
      };
    }),
    { nome: 'Tempo', valor: `${jogo.segundos} s` },
  ],
  desfecho(jogo, arte) {
    const campeao = jogo.campeao ?? jogo.jogadores[0];
    const { ficha, bordao } = campeao.gato;
    return {
      titulo: `${nomeDoPiloto(campeao, jogo)} venceu!`,
      frase: `“${bordao}”`,
      figuras: [arte.quadros('sardinha'), arte.quadrosDe(ficha, 'feliz'), arte.quadros('planeta')],
    };
  },
};
