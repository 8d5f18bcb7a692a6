// Este arquivo veio pronto. Ele pinta o que fica em volta do palco, e a faixa dos anúncios.
import type { Palco } from '../palco';
import { quadrosDe } from './sprites';

/** A ferramenta de desenho do navegador. */
export type Pincel = CanvasRenderingContext2D;

/** A cor dos textos em destaque. */
export const OURO = '#ffc94a';
const BRANCO = '#fff8ec';
const LARGURA_DO_TEXTO = 600;
const LARGURA_DO_PLACAR = 100;
const CORACOES_QUE_CABEM = 10;

/** Escreve com sombra, para o texto ser lido sobre qualquer fundo. */
export function letrar(
  pincel: Pincel,
  texto: string,
  x: number,
  y: number,
  tamanho: number,
  cor: string,
  alinhamento: CanvasTextAlign = 'center',
  largura = LARGURA_DO_TEXTO,
): void {
  pincel.font = `${tamanho}px "Jersey 10"`;
  pincel.textAlign = alinhamento;
  pincel.fillStyle = '#15111e';
  pincel.fillText(texto, x + 2, y + 2, largura);
  pincel.fillStyle = cor;
  pincel.fillText(texto, x, y, largura);
}

/** Os corações e o placar, em cima; os avisos, embaixo. */
export function pintarPainel(pincel: Pincel, palco: Palco, margem: number, lado: number): void {
  const { coracoes, placar, avisos } = palco;
  if (placar) letrar(pincel, placar, margem + lado, 24, 28, BRANCO, 'right');
  if (coracoes) {
    const { nome, vida, vidaMaxima } = coracoes;
    const cabem = vidaMaxima <= CORACOES_QUE_CABEM;
    const quantos = cabem ? vidaMaxima : 1;
    for (let i = 0; i < quantos; i++) {
      const [imagem] = quadrosDe(i < vida ? 'coracao' : 'coracao/vazio');
      if (imagem) pincel.drawImage(imagem, margem + i * 29, 0, 32, 32);
    }
    const legenda = cabem ? nome : `${vida}/${vidaMaxima}  ${nome}`;
    const inicio = quantos * 29 + 10;
    const espaco = lado - inicio - LARGURA_DO_PLACAR;
    letrar(pincel, legenda, margem + inicio, 24, 28, OURO, 'left', espaco);
  }

  // Só cabem duas linhas: a primeira metade dos avisos vai em uma, e o resto, na outra.
  const metade = Math.ceil(avisos.length / 2);
  const [primeira, segunda] = [avisos.slice(0, metade).join(' '), avisos.slice(metade).join(' ')];
  const [x, y] = [margem + lado / 2, margem + lado];
  letrar(pincel, primeira, x, y + (segunda ? 20 : margem * 0.65), segunda ? 24 : 28, BRANCO);
  letrar(pincel, segunda, x, y + 42, 24, BRANCO);
}

/** A faixa do meio do palco. */
export function pintarAnuncio(pincel: Pincel, palco: Palco, margem: number, lado: number): void {
  if (!palco.anuncio) return;
  const meio = margem + lado / 2;
  pincel.fillStyle = OURO;
  pincel.fillRect(margem, meio - 75, lado, 3);
  pincel.fillRect(margem, meio + 72, lado, 3);
  pincel.fillStyle = '#15111ee8';
  pincel.fillRect(margem, meio - 72, lado, 144);
  letrar(pincel, palco.anuncio.titulo, meio, meio, 80, OURO);
  letrar(pincel, palco.anuncio.frase, meio, meio + 44, 30, BRANCO);
}
