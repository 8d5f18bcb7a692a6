import { MAIORES_LADOS } from '../../../controller/arquivos/limites';
import { escreverMapa } from '../../../controller/ervas/escreverMapa';
import { legendaDasErvas } from '../../../controller/ervas/legendaDasErvas';
import { recortarMapa } from '../../../controller/ervas/recortarMapa';
import { revisarMapa } from '../../../controller/ervas/revisarMapa';
import { traduzirSimbolos } from '../../../controller/ervas/traduzirSimbolos';
import { CHAO, PAREDE } from '../../../model/ervas/Mapa';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { carregarPecas, FASES } from '../../../src/ervas/conteudo';
import { LADO } from '../../../view/comum/arte/Arte';
import { pintarJardim, type Solo } from '../../../view/ervas/cena/pintarJardim';
import { pecaDe, porSimbolo, type JogoDeMapas } from '../JogoDeMapas';
import { simboloEm } from '../Mapa';
import { comTitulo } from '../titulos';

/** Os jardins de Ervas e Peste. */
export function descrever(): JogoDeMapas {
  const catalogo = carregarPecas();
  const legenda = legendaDasErvas(catalogo);
  return {
    id: 'ervas',
    nome: 'Ervas e Peste',
    ordem: 4,
    extensao: '.ber',
    objetivo: 'Vence quem colhe todas as ervas e chega à saída, sem tocar em uma nuvem.',
    pecas: porSimbolo([
      { simbolo: PAREDE, nome: 'Parede', grupo: 'Terrenos' },
      { simbolo: CHAO, nome: 'Chão', grupo: 'Terrenos' },
      ...catalogo.classes.flatMap(({ ficha }) => pecaDe(ficha, 'Peças')),
    ]),
    chao: CHAO,
    parede: PAREDE,
    inicio: 'P',
    unicos: [...legenda].filter(([, { papel }]) => papel === 'jogador').map(([simbolo]) => simbolo),
    murado: true,
    tamanho: { largura: 17, altura: 11 },
    maiorLado: MAIORES_LADOS.ervas,
    prontos: () => FASES.map((fase) => ({ nome: fase.nome, linhas: fase.abrir() })),
    ler: (texto, revisao) => revisarMapa(texto, catalogo, revisao),
    escrever: comTitulo(escreverMapa),

    esbocar(texto, revisao) {
      const desenho = traduzirSimbolos(recortarMapa(texto, revisao), legenda, revisao);
      return desenho.map(({ letras }) => letras);
    },

    pintarFundo(tela, arte, linhas, { x, y, largura, altura }) {
      const area = { x: x * LADO, y: y * LADO, largura: largura * LADO, altura: altura * LADO };
      const soloEm = (casa: Posicao): Solo => {
        const simbolo = simboloEm(linhas, casa);
        if (simbolo === undefined) return 'fora';
        return simbolo === PAREDE ? 'parede' : 'chao';
      };
      pintarJardim(tela, arte, area, soloEm);
    },
  };
}
