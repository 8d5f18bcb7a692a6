import { MAIORES_LADOS } from '../../../controller/arquivos/limites';
import { Revisao } from '../../../controller/arquivos/Revisao';
import {
  CABECAS,
  fileirasDoTabuleiro,
  formatoDoTabuleiro,
} from '../../../controller/cobrinha/formatoDoTabuleiro';
import { escreverMapa } from '../../../controller/ervas/escreverMapa';
import { DIRECOES } from '../../../model/grade/Direcao';
import { LADO } from '../../../view/comum/arte/Arte';
import { pintarJardim } from '../../../view/cobrinha/cena/pintarJardim';
import { maiuscula } from '../../../view/comum/texto/frases';
import { porSimbolo, type JogoDeMapas } from '../JogoDeMapas';
import { medir, simboloEm } from '../Mapa';
import { comTitulo } from '../titulos';
import { casasDo } from '../tracos';

const TABULEIROS = import.meta.glob<string>('../../../data/cobrinha/*.cobra', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const casasDe = (texto: string, revisao: Revisao): (readonly string[])[] =>
  fileirasDoTabuleiro(texto, revisao).map(({ letras }) => letras);

/** Os tabuleiros da Cobrinha. */
export function descrever(): JogoDeMapas {
  const ficha = { id: 'cobra', nome: 'Cobra', emoji: '🐍' };
  return {
    id: 'cobrinha',
    nome: 'Cobrinha',
    ordem: 5,
    extensao: '.cobra',
    objetivo: 'O muro em volta e as frutas ficam por conta do jogo. O corpo vem atrás da cabeça.',
    pecas: porSimbolo([
      { simbolo: '#', nome: 'Pedra', grupo: 'Terrenos' },
      { simbolo: '.', nome: 'Grama', grupo: 'Terrenos' },
      ...DIRECOES.map((direcao, i) => ({
        simbolo: CABECAS.charAt(i),
        nome: `Para o ${direcao}`,
        grupo: 'Cabeça da cobra',
        ficha,
        // O sprite olha para leste, que é a segunda direção.
        giro: i - 1,
      })),
    ]),
    chao: '.',
    parede: '#',
    inicio: '>',
    unicos: [...CABECAS],
    murado: false,
    tamanho: { largura: 17, altura: 11 },
    maiorLado: MAIORES_LADOS.cobrinha,
    prontos: () =>
      Object.entries(TABULEIROS).map(([caminho, texto]) => ({
        nome: maiuscula(caminho.replace(/.*\/|\.cobra$/g, '')),
        linhas: casasDe(texto, new Revisao(caminho)).map((fileira) => fileira.join('')),
      })),
    ler: (texto, revisao) => formatoDoTabuleiro.ler(texto, revisao),
    escrever: comTitulo(escreverMapa),
    esbocar: casasDe,

    pintarFundo(tela, arte, linhas) {
      const tamanho = medir(linhas);
      const casas = casasDo({ x: 0, y: 0, ...tamanho });
      const pedras = casas.filter((casa) => simboloEm(linhas, casa) === '#');
      // A cena do jogo reserva uma casa para o muro, que aqui fica de fora.
      tela.translate(-LADO, -LADO);
      pintarJardim(tela, arte, { ...tamanho, pedras }, false);
      tela.translate(LADO, LADO);
    },
  };
}
