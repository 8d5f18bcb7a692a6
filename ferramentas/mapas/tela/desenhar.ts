import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import { criarArte } from '../../../src/navegador/criarArte';
import { criarTela, LADO, type Arte } from '../../../view/comum/arte/Arte';
import { CORES } from '../../../view/comum/arte/cores';
import { letreiro } from '../../../view/comum/arte/letreiro';
import { silhueta } from '../../../view/comum/arte/silhueta';
import type { JogoDeMapas, PecaDaPaleta, Trecho } from '../JogoDeMapas';
import { medir, simboloEm, type Mapa } from '../Mapa';
import { casasDo } from '../tracos';

/** De um mapa maior que isto, a miniatura só mostra o canto. */
const MAIOR_MINIATURA = 48;

const SPRITES = import.meta.glob<string>(['../../../data/sprites/*/*.txt', '!**/wumboss/*'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const artes = new WeakMap<object, Arte>();

/** A pasta de sprites de cada jogo é lida uma vez só, e os do laboratório, a cada mudança. */
function arteDoJogo(jogo: JogoDeMapas): Arte {
  const criados = jogo.catalogo?.criacoes.sprites;
  const ler = (): [string, string][] =>
    criados
      ? Object.entries(criados).filter(estaCerto)
      : Object.entries(SPRITES).filter(([caminho]) => caminho.includes(`/sprites/${jogo.id}/`));
  const arte = artes.get(criados ?? jogo) ?? criarArte(Object.fromEntries(ler()));
  artes.set(criados ?? jogo, arte);
  return arte;
}

/** Um sprite com erro não pode apagar o mapa inteiro. No lugar dele fica o emoji. */
function estaCerto([caminho, texto]: [string, string]): boolean {
  try {
    criarArte({ [caminho]: texto });
    return true;
  } catch (erro) {
    if (erro instanceof ErroDeArquivo) return false;
    throw erro;
  }
}

/** Desenha um trecho do mapa com a arte do jogo. A tela fica do tamanho dele. */
export function desenhar(
  { jogo, linhas }: Pick<Mapa, 'jogo' | 'linhas'>,
  trecho: Trecho,
  tela = criarTela(),
): HTMLCanvasElement {
  const arte = arteDoJogo(jogo);
  Object.assign(tela.canvas, { width: trecho.largura * LADO, height: trecho.altura * LADO });
  tela.translate(-trecho.x * LADO, -trecho.y * LADO);
  jogo.pintarFundo(tela, arte, linhas, trecho);
  for (const casa of casasDo(trecho)) {
    const peca = jogo.pecas.get(simboloEm(linhas, casa) ?? '');
    if (peca && !peca.ficha) continue;
    tela.save();
    tela.translate((casa.x + 0.5) * LADO, (casa.y + 0.5) * LADO);
    tela.rotate(((peca?.giro ?? 0) * Math.PI) / 2);
    for (const imagem of imagensDe(peca, arte)) {
      tela.drawImage(imagem, -Math.ceil(imagem.width / 2), -Math.ceil(imagem.height / 2));
    }
    tela.restore();
  }
  return tela.canvas;
}

/** Uma peça sozinha, no meio do chão. */
export function amostra(jogo: JogoDeMapas, simbolo: string): HTMLCanvasElement {
  const { chao } = jogo;
  const linhas = [chao.repeat(3), chao + simbolo + chao, chao.repeat(3)];
  return desenhar({ jogo, linhas }, { x: 1, y: 1, largura: 1, altura: 1 });
}

/** O mapa em uma imagem só, para uma galeria. */
export function miniatura(mapa: Mapa): HTMLCanvasElement {
  const { largura, altura } = medir(mapa.linhas);
  const cortar = (lado: number): number => Math.min(lado, MAIOR_MINIATURA);
  return desenhar(mapa, { x: 0, y: 0, largura: cortar(largura), altura: cortar(altura) });
}

function imagensDe(peca: PecaDaPaleta | undefined, arte: Arte): HTMLCanvasElement[] {
  if (!peca?.ficha) return [letreiro('???', CORES.branco, CORES.vermelho)];
  const sprite = arte.quadrosDe(peca.ficha).slice(0, 1);
  if (!peca.vaga) return sprite;
  const vulto = sprite.map((imagem) => silhueta(imagem, CORES.lilas));
  return [...vulto, letreiro(peca.simbolo, CORES.branco)];
}
