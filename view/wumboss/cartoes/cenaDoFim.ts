import { criarTela, LADO, type Arte } from '../../comum/arte/Arte';
import { CORES } from '../../comum/arte/cores';

/** Em uma tela estreita só aparece o meio da cena, e é nele que ficam as figuras. */
const [LARGURA, ALTURA] = [256, 56];
const MEIO = LARGURA / 2;
const CHAO = 48;
const AURORA = ['#15111e', '#2a253a', '#472867', '#773fa3', '#d9896c', '#f28236', '#ffc94a'];

type Tela = CanvasRenderingContext2D;
/** Os quadros de uma figura, um por cima do outro: o herói e o que ele veste, por exemplo. */
export type Camadas = readonly HTMLCanvasElement[];

/** Amanhece lá fora, e o herói deixa a boca da caverna, com o que foi buscar. */
export function cenaDaVitoria(heroi: Camadas, trofeu: Camadas): HTMLCanvasElement {
  const tela = criarTela(LARGURA, ALTURA);
  AURORA.forEach((cor, faixa) => {
    const y = faixa === 0 ? 0 : 5 + faixa * 5;
    pintar(tela, cor, 0, y, LARGURA, ALTURA);
    for (let x = faixa % 2; x < LARGURA; x += 2) pintar(tela, cor, x, y - 1, 1, 1);
  });
  for (let i = 0; i < 30; i++) pintar(tela, CORES.prata, (i * 89) % LARGURA, (i * 7) % 17, 1, 1);
  morro(tela, '#fff0a0', MEIO + 34, 42, 11, 14);
  for (const x of [10, 84, 138, 204, 250]) morro(tela, '#472867', x, CHAO, 42, 8 + (x % 7));
  for (const x of [40, 184, 236]) morro(tela, '#1f4a42', x, CHAO, 36, 5 + (x % 3));

  morro(tela, '#504f6e', MEIO - 52, CHAO, 34, 27);
  morro(tela, '#3d3852', MEIO - 55, CHAO, 32, 26);
  morro(tela, CORES.contorno, MEIO - 42, CHAO, 10, 17);
  pintar(tela, '#35804a', 0, CHAO - 1, LARGURA, ALTURA);
  pintar(tela, '#1f4a42', 0, ALTURA - 3, LARGURA, 3);
  for (let x = 0; x < LARGURA; x += 5) pintar(tela, CORES.verde, x, CHAO - 2 + ((x * 7) % 6), 1, 2);
  for (let x = MEIO - 44; x < MEIO - 8; x += 6) pintar(tela, '#dba465', x, CHAO + (x % 4), 3, 1);

  por(tela, heroi, MEIO - 10, CHAO + 3);
  por(tela, trofeu, MEIO + 8, CHAO + 3);
  return tela.canvas;
}

/** No fundo da caverna, quem venceu olha para a lápide e para o que o herói deixou cair. */
export function cenaDaDerrota(arte: Arte, algoz: Camadas, arma: Camadas): HTMLCanvasElement {
  const tela = criarTela(LARGURA, ALTURA);
  const [parede, chao] = [arte.quadros('parede', 'frente'), arte.quadros('chao')];
  for (let x = 0; x < LARGURA; x += LADO) {
    for (const y of [8, 24, 40]) por(tela, parede.slice(0, 1), x, y);
    por(tela, chao.slice(0, 1), x, ALTURA);
  }
  // A luz acaba aos degraus, como convém a um desenho feito de pixels.
  pintar(tela, '#84234240', 0, 0, LARGURA, ALTURA);
  for (const raio of [36, 52, 70, 92, 116]) {
    for (let y = 0; y < ALTURA; y++) {
      const claro = Math.round(Math.sqrt(Math.max(0, raio ** 2 - (2 * (y - CHAO)) ** 2)));
      pintar(tela, '#0d0a1460', 0, y, MEIO - claro, 1);
      pintar(tela, '#0d0a1460', MEIO + claro, y, MEIO, 1);
    }
  }

  const lapide = MEIO - 22;
  for (const [cor, raio] of [[CORES.contorno, 8] as const, [CORES.pedra, 7] as const]) {
    morro(tela, cor, lapide, CHAO - 9, raio, raio);
    pintar(tela, cor, lapide - raio, CHAO - 9, 2 * raio, 3 + raio);
  }
  pintar(tela, '#3d3852', lapide - 1, CHAO - 12, 2, 9);
  pintar(tela, '#3d3852', lapide - 3, CHAO - 10, 6, 2);
  por(tela, arte.quadros('ossos').slice(0, 1), MEIO - 14, ALTURA);
  por(tela, arma, MEIO - 46, ALTURA - 3);
  por(tela, algoz, MEIO + 4, ALTURA - 3, 2 * LADO);
  return tela.canvas;
}

function pintar(
  tela: Tela,
  cor: string,
  x: number,
  y: number,
  largura: number,
  altura: number,
): void {
  tela.fillStyle = cor;
  tela.fillRect(x, y, largura, altura);
}

/** Meia elipse apoiada na `base`, coluna por coluna, para a borda não borrar. */
function morro(
  tela: Tela,
  cor: string,
  meio: number,
  base: number,
  raio: number,
  pico: number,
): void {
  for (let x = -raio; x < raio; x++) {
    const altura = Math.round(pico * Math.sqrt(1 - ((x + 0.5) / raio) ** 2));
    pintar(tela, cor, meio + x, base - altura, 1, altura);
  }
}

function por(tela: Tela, camadas: Camadas, x: number, base: number, lado = LADO): void {
  tela.imageSmoothingEnabled = false;
  for (const quadro of camadas) tela.drawImage(quadro, x, base - lado, lado, lado);
}
