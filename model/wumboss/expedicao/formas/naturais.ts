import { mesmaPosicao } from '../../../grade/posicoes';
import type { Posicao } from '../../../nucleo/Posicao';
import { naElipse, type Forma } from './Forma';

/** Bolhas que se emendam em volta de um miolo, com uma ou outra estalagmite. */
const gruta: Forma = {
  nomes: ['a Gruta', 'a Caverna', 'a Furna', 'o Grotão', 'a Lapa'],
  morador: 'ratazana',
  desenhar(raio, sorteio) {
    const ponto = (folga: number): Posicao => ({
      x: sorteio.inteiro(folga - raio.x, raio.x - folga),
      y: sorteio.inteiro(folga - raio.y, raio.y - folga),
    });
    const miolo = { x: raio.x * 0.7, y: raio.y * 0.55 };
    const bolhas = Array.from({ length: raio.x + raio.y }, () => {
      const tamanho = sorteio.inteiro(1, 2);
      return { centro: ponto(tamanho), raio: { x: tamanho, y: tamanho } };
    });
    const estalagmites = Array.from({ length: (raio.x * raio.y) / 7 }, () => ponto(2));
    return (casa) => {
      const oca = naElipse(casa, miolo) || bolhas.some((b) => naElipse(casa, b.raio, b.centro));
      return oca && !estalagmites.some((pedra) => mesmaPosicao(pedra, casa)) ? 'chao' : 'parede';
    };
  },
};

/** Uma margem em volta de um lago de veneno. Uma ponte o cruza e, nos grandes, passa por uma ilha. */
const lago: Forma = {
  nomes: ['o Lago', 'a Lagoa', 'a Cisterna', 'o Caldeirão'],
  morador: 'vespa',
  alagada: true,
  espacosa: true,
  desenhar(raio, sorteio) {
    const agua = { x: raio.x - 3, y: raio.y - 2.4 };
    const ilha = { x: raio.x - 7, y: raio.y - 6 };
    const eixoDaPonte = sorteio.escolher(['x', 'y'] as const);
    return (casa) => {
      if (!naElipse(casa, raio)) return 'parede';
      const seca = casa[eixoDaPonte] === 0 || (ilha.y > 0 && naElipse(casa, ilha));
      return naElipse(casa, agua) && !seca ? 'veneno' : 'chao';
    };
  },
};

/** Uma gruta cortada por um riacho de veneno, que se cruza a seco pelo vau do meio ou pela beirada. */
const riacho: Forma = {
  nomes: ['o Riacho', 'a Travessia', 'o Córrego', 'a Ribeira'],
  morador: 'gosma',
  alagada: true,
  espacosa: true,
  desenhar(raio, sorteio) {
    const margens = gruta.desenhar(raio, sorteio);
    const vale = { x: raio.x - 1, y: raio.y - 1 };
    const vaus = [0, sorteio.escolher([-1, 1]), sorteio.escolher([-1, 1]) * (raio.y - 1)];
    let x = 0;
    const leito = Array.from({ length: 2 * raio.y + 1 }, () => {
      x = sorteio.inteiro(Math.max(-2, x - 1), Math.min(1, x + 1));
      return x;
    });
    return (casa) => {
      if (!naElipse(casa, vale) && margens(casa) === 'parede') return 'parede';
      const desvio = casa.x - (leito[casa.y + raio.y] ?? 0);
      return (desvio === 0 || desvio === 1) && !vaus.includes(casa.y) ? 'veneno' : 'chao';
    };
  },
};

/** Quatro câmaras redondas, ligadas por um túnel que dá a volta em um rochedo. */
const tocas: Forma = {
  nomes: ['o Formigueiro', 'a Toca', 'o Ninho', 'a Mina'],
  morador: 'goblin',
  espacosa: true,
  desenhar(raio, sorteio) {
    const camaras = [-1, 1].flatMap((x) =>
      [-1, 1].map((y) => {
        const tamanho = {
          x: sorteio.inteiro(2, Math.ceil(raio.x / 3)),
          y: sorteio.inteiro(1, Math.floor(raio.y / 2) - 1) + 0.3,
        };
        return {
          tamanho,
          centro: { x: x * (raio.x - tamanho.x), y: y * (raio.y - Math.floor(tamanho.y)) },
        };
      }),
    );
    const tunel = { x: raio.x - 1, y: raio.y - 1 };
    const rochedo = { x: raio.x - 4, y: raio.y - 3.4 };
    return (casa) => {
      const naCamara = camaras.some(({ tamanho, centro }) => naElipse(casa, tamanho, centro));
      return naCamara || (naElipse(casa, tunel) && !naElipse(casa, rochedo)) ? 'chao' : 'parede';
    };
  },
};

/** As salas que a água cavou. A gruta vale por duas, porque nunca sai igual. */
export const FORMAS_NATURAIS: readonly Forma[] = [gruta, gruta, lago, riacho, tocas];
