import type { Cobrinha } from '../../../model/cobrinha/Cobrinha';
import { criarTela, LADO } from '../../comum/arte/Arte';
import type { Apresentacao } from '../../comum/fliperama/Apresentacao';
import { contar, ondeFica } from '../../comum/texto/frases';
import { pintarCobra } from '../cena/pintarCobra';
import { pintarJardim } from '../cena/pintarJardim';

const BATIDAS = {
  borda: 'O muro estava lá o tempo todo.',
  pedra: 'A pedra não saiu da frente.',
  corpo: 'De tudo o que havia no jardim, você foi morder justo a si mesma.',
};

/** As casas da cobra da capa, da cabeça à cauda: cada par de algarismos é uma coluna e uma linha. */
const POSE_DA_CAPA = '31 21 11 12 13 23 33 43 53';

/** As palavras e as figuras da Cobrinha. */
export const apresentacao: Apresentacao<Cobrinha> = {
  lema: 'Quanto mais você come, menos espaço sobra.',
  credito: 'A partir do python-jogo-da-cobrinha, de ryanvmorais.',
  regras: [
    ['fruta', 'Cada maçã vale 1 ponto e faz a cobra crescer.'],
    ['fruta-dourada', 'A carambola dourada é rara, e vale 5 pontos.'],
    ['retrato/tonta', 'Não bata no muro, nas pedras nem no próprio corpo.'],
    ['retrato', 'Encha o jardim inteiro para vencer.'],
  ],

  pintarCapa(tela, arte) {
    const tabuleiro = { largura: 6, altura: 5, pedras: [] };
    tela.translate(-LADO, -LADO);
    pintarJardim(tela, arte, tabuleiro, true);
    tela.resetTransform();
    const trilha = POSE_DA_CAPA.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));
    const [cabeca] = arte.quadros('cobra', 'comendo');
    pintarCobra(tela, arte, tabuleiro, { trilha, frente: 0, fim: trilha.length - 1, cabeca });
    for (const [id, x, y] of [
      ['fruta', 68, 16],
      ['fruta-dourada', 2, 62],
    ] as const) {
      tela.drawImage(arte.quadros(id)[0] ?? criarTela().canvas, x, y);
    }
  },

  placar: ({ pontos, cobra }, arte) => [
    { nome: 'Pontos', valor: pontos, figura: arte.quadros('fruta') },
    { nome: 'Tamanho', valor: cobra.corpo.length + 1, figura: arte.quadros('retrato') },
  ],

  anunciar(partida, dizer) {
    partida.observar('comeu', () => {
      const { pontos, fruta, cobra } = partida.jogo;
      const proxima = fruta
        ? ` ${fruta.ficha.nome}: ${ondeFica(fruta.posicao, cobra.cabeca)}.`
        : '';
      dizer(`${contar(pontos, 'ponto')}.${proxima}`);
    });
  },

  desfecho: ({ batida }, arte) => ({
    frase: batida ? BATIDAS[batida] : 'Não sobrou uma folha de grama: o jardim é todo cobra.',
    figuras: batida
      ? [arte.quadros('retrato', 'tonta')]
      : [arte.quadros('retrato'), arte.quadros('fruta-dourada')],
  }),
};
