import type { Entidade } from '../../../model/nucleo/Entidade';
import { criarTela, LADO, type Arte } from '../arte/Arte';
import { poseDe } from '../arte/poseDe';

// Os painéis são refeitos a cada jogada. Uma imagem repetida sai quase de graça; um `<canvas>`, não.
const imagens = new Map<string, HTMLImageElement>();
const numeros = new Map<HTMLCanvasElement, number>();

/** O primeiro quadro de um sprite, para pôr em um painel. */
export function figura(quadros: readonly HTMLCanvasElement[]): HTMLImageElement {
  return sobrepor(quadros.slice(0, 1));
}

/** A figura de uma entidade na pose em que está, com o que ela estiver vestindo por cima. */
export function figuraDe(
  arte: Arte,
  entidade: Entidade,
  vestidos: readonly Entidade[] = [],
): HTMLImageElement {
  const roupas = vestidos.flatMap(({ tipo }) => arte.quadros(tipo, 'vestido').slice(0, 1));
  return sobrepor([...arte.quadrosDe(entidade.ficha, poseDe(entidade)).slice(0, 1), ...roupas]);
}

/** Empresta ao CSS a rocha da caverna, na variável `--rocha`, para forrar o fundo da página. */
export function forrarComRocha(arte: Arte): void {
  const pedras = arte.quadros('parede');
  const pincel = criarTela(64);
  [...'0120201112020210'].forEach((qual, casa) => {
    const pedra = pedras[Number(qual) % pedras.length];
    if (pedra) pincel.drawImage(pedra, (casa % 4) * 16, Math.floor(casa / 4) * 16);
  });
  document.documentElement.style.setProperty('--rocha', `url(${pincel.canvas.toDataURL()})`);
}

function sobrepor(quadros: readonly HTMLCanvasElement[]): HTMLImageElement {
  for (const quadro of quadros) if (!numeros.has(quadro)) numeros.set(quadro, numeros.size);
  const chave = quadros.map((quadro) => numeros.get(quadro)).join();
  const imagem = imagens.get(chave) ?? pintar(quadros);
  imagens.set(chave, imagem);
  // Um mesmo elemento não fica em dois lugares.
  return imagem.cloneNode() as HTMLImageElement;
}

function pintar(quadros: readonly HTMLCanvasElement[]): HTMLImageElement {
  const pincel = criarTela();
  for (const quadro of quadros) pincel.drawImage(quadro, 0, 0);
  const src = pincel.canvas.toDataURL();
  return Object.assign(new Image(LADO, LADO), {
    src,
    alt: '',
    className: 'figura',
    draggable: false,
  });
}
