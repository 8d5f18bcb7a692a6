import { DIRECOES } from '../../../grade/Direcao';
import { mesmaPosicao, vizinha } from '../../../grade/posicoes';
import type { Posicao } from '../../../nucleo/Posicao';
import { espelhar, naElipse, type Forma } from './Forma';

/** Um salão de cantos cortados, com fileiras de colunas. */
const salao: Forma = {
  nomes: ['o Salão', 'a Galeria', 'a Colunata', 'o Átrio'],
  morador: 'esqueleto',
  desenhar(raio, sorteio) {
    const canto = sorteio.inteiro(1, 2);
    const vao = raio.x > 5 ? sorteio.inteiro(3, 4) : 2;
    return espelhar((x, y) => {
      const coluna = x % vao === 0 && x < raio.x - 1 && y % 4 === 2 && y < raio.y;
      return coluna || raio.x - x + raio.y - y < canto;
    });
  },
};

/** Duas naves que se cruzam, com um altar no meio. */
const cruz: Forma = {
  nomes: ['a Encruzilhada', 'a Capela', 'o Templo', 'o Cruzeiro'],
  morador: 'serpente',
  desenhar(raio) {
    const braco = raio.y > 5 ? 2 : 1;
    const praca = { x: raio.y - 2, y: raio.y - 2 };
    return espelhar((x, y) => {
      const altar = x + y < braco;
      return altar || !(x <= braco || y <= braco || naElipse({ x, y }, praca));
    });
  },
};

/** Um losango com uma fonte de veneno no centro, ladeada de pedras. */
const losango: Forma = {
  nomes: ['o Santuário', 'a Câmara', 'a Fonte', 'o Oráculo'],
  morador: 'gosma',
  desenhar(raio) {
    const fonte = raio.y > 5 ? 2 : 1;
    return (casa) => {
      const [x, y] = [Math.abs(casa.x), Math.abs(casa.y)];
      if (x / (raio.x + 1) + y / (raio.y + 1) > 1.1) return 'parede';
      if (x + y === fonte && x * y === 0) return fonte > 1 || y === 0 ? 'parede' : 'chao';
      return x + y <= fonte ? 'veneno' : 'chao';
    };
  },
};

/** Um corredor largo, com nichos dos dois lados. */
const catacumba: Forma = {
  nomes: ['a Catacumba', 'a Cripta', 'o Ossuário', 'a Masmorra'],
  morador: 'esqueleto',
  espacosa: true,
  desenhar(raio) {
    const nave = Math.max(1, raio.y - 3);
    return espelhar((x, y) => {
      // Um nicho que não coubesse inteiro viraria uma fresta.
      const nicho = x % 4 !== 2 && Math.round(x / 4) * 4 < raio.x;
      const tumulo = x % 4 === 0 && x < raio.x - 1 && y === nave - 2;
      return tumulo || (y > nave && !nicho);
    });
  },
};

/** Um pátio murado, com um portão de cada lado e uma varanda em volta. */
const claustro: Forma = {
  nomes: ['o Claustro', 'o Pátio', 'a Fortaleza', 'o Mosteiro'],
  morador: 'goblin',
  espacosa: true,
  desenhar(raio) {
    const muro = { x: raio.x - 2, y: raio.y - 2 };
    return espelhar((x, y) => {
      const noMuro = (x === muro.x && y <= muro.y) || (y === muro.y && x <= muro.x);
      const estatua = raio.y > 6 && x === 3 && y === 2;
      return (noMuro && x > 1 && y > 0) || estatua || (x === raio.x && y === raio.y);
    });
  },
};

/** Pilares de três em três casas, cada um com um muro caído para um lado qualquer. */
const labirinto: Forma = {
  nomes: ['o Labirinto', 'a Ruína', 'o Emaranhado'],
  morador: 'ratazana',
  desenhar(raio, sorteio) {
    const muros: Posicao[] = [];
    let ultimo = { x: 0, y: 0 };
    for (let y = 2 - raio.y; y <= raio.y - 2; y += 3) {
      for (let x = 2 - raio.x; x <= raio.x - 2; x += 3) {
        const lado = sorteio.escolher(DIRECOES);
        ultimo = { x, y };
        muros.push(ultimo, vizinha(ultimo, lado), vizinha(vizinha(ultimo, lado), lado));
      }
    }
    return (casa) => {
      const sobra = casa.x > ultimo.x + 2 || casa.y > ultimo.y + 2;
      return sobra || muros.some((muro) => mesmaPosicao(muro, casa)) ? 'parede' : 'chao';
    };
  },
};

/** As salas que alguém construiu, muito tempo atrás. */
export const FORMAS_CONSTRUIDAS: readonly Forma[] = [
  salao,
  cruz,
  losango,
  catacumba,
  claustro,
  labirinto,
];

/** A sala do chefe: redonda e desimpedida, para haver espaço de sobra para a esquiva. */
export const ARENA: Forma = {
  nomes: ['o Covil', 'a Arena', 'o Antro', 'a Morada'],
  morador: 'wumboss',
  desenhar(raio, sorteio) {
    const coluna = { x: sorteio.inteiro(2, raio.x - 3), y: 2 };
    return espelhar((x, y) => !naElipse({ x, y }, raio) || mesmaPosicao({ x, y }, coluna));
  },
};
