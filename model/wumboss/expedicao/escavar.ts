import { alcancaveis } from '../../grade/caminhos';
import type { Direcao } from '../../grade/Direcao';
import { dentro } from '../../grade/Grade';
import { distancia, vizinha } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sorteio } from '../../nucleo/Sorteio';
import { Esboco } from './Esboco';
import type { Forma } from './formas/Forma';

/** Desenha uma sala vazia: de um pedaço só, murada, e com chão encostado nos quatro lados. */
export function escavar(forma: Forma, raio: Posicao, sorteio: Sorteio): Esboco {
  const pincel = forma.desenhar(raio, sorteio);
  const bruto = new Esboco(2 * raio.x + 1, 2 * raio.y + 1, ({ x, y }) =>
    pincel({ x: x - raio.x, y: y - raio.y }),
  );
  // Se o trecho de uma casa qualquer não é quase todo o chão, o mais simples é desenhar de novo.
  const origem = sorteio.escolher(bruto.vazias);
  const trecho = bruto.trechoDe(origem);
  if (trecho.length < 0.8 * bruto.vazias.length) return escavar(forma, raio, sorteio);

  const limpo = new Esboco(bruto.largura, bruto.altura, () => 'parede');
  for (const casa of trecho) limpo.pintar(casa, 'chao');
  const aberta = (casa: Posicao): boolean => limpo.ehFirme(casa) || bruto.em(casa) === 'veneno';
  for (const casa of alcancaveis(bruto, origem, aberta)) limpo.pintar(casa, bruto.em(casa));
  return recortar(limpo);
}

/** Apara a rocha que sobra em volta do chão, deixando só uma casa de parede. */
function recortar(esboco: Esboco): Esboco {
  const xs = esboco.vazias.map(({ x }) => x);
  const ys = esboco.vazias.map(({ y }) => y);
  const canto = { x: Math.min(...xs), y: Math.min(...ys) };
  const miolo = { largura: Math.max(...xs) - canto.x + 1, altura: Math.max(...ys) - canto.y + 1 };
  return new Esboco(miolo.largura + 2, miolo.altura + 2, ({ x, y }) =>
    dentro({ x: x - 1, y: y - 1 }, miolo)
      ? esboco.em({ x: canto.x + x - 1, y: canto.y + y - 1 })
      : 'parede',
  );
}

/** A casa que fica diante da porta de um lado: a mais central das que encostam nele. */
export function acharSoleira(esboco: Esboco, lado: Direcao): Posicao {
  const centro = centroDe(esboco);
  return esboco.vazias
    .filter((casa) => !dentro(vizinha(vizinha(casa, lado), lado), esboco))
    .reduce((a, b) => (distancia(b, centro) < distancia(a, centro) ? b : a));
}

/** A casa do meio do esboço, seja ela o que for. */
export function centroDe({ largura, altura }: Esboco): Posicao {
  return { x: Math.floor(largura / 2), y: Math.floor(altura / 2) };
}
