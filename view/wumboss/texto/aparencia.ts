import type { Entidade } from '../../../model/nucleo/Entidade';
import type { Celula } from '../../../model/wumboss/Celula';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Cor } from '../../comum/texto/cores';

/** Como uma casa aparece no mapa de texto. */
export interface Aparencia {
  /** Três caracteres, porque as letras são mais altas que largas. */
  readonly desenho: string;
  /** O que a legenda diz dele. */
  readonly nome: string;
  /** A cor. */
  readonly cor: Cor;
}

/** Quem não está aqui aparece com o símbolo da ficha ou, sem ele, com a inicial do nome. */
const DESENHOS = new Map([
  ['parede', '###'],
  ['chao', ' . '],
  ['passagem', ' + '],
]);

const CHAO: Aparencia = { desenho: ' . ', nome: 'Chão', cor: 'normal' };

/** O que o herói sabe de uma casa, ou `undefined` se não sabe nada. */
export function aparenciaDe(celula: Celula, jogo: Submundo): Aparencia | undefined {
  const { heroi, visao } = jogo;
  const { criatura, itens, posicao } = celula;
  if (criatura?.categoria === 'heroi') return { desenho: ' @ ', nome: 'Você', cor: 'azul' };
  if (!visao.conhece(posicao)) return undefined;

  const aVista = visao.enxerga(posicao);
  if (criatura && aVista) {
    if (criatura.oculto) return { desenho: ' & ', nome: criatura.disfarce, cor: 'amarelo' };
    return retratar(criatura, 'vermelho');
  }
  const [item] = itens;
  if (item && (aVista || heroi.temMapa)) return retratar(item, 'amarelo');
  const terreno = aparenciaDoTerreno(celula, jogo);
  return aVista || terreno.cor !== 'normal' ? terreno : { ...terreno, cor: 'apagado' };
}

function aparenciaDoTerreno({ terreno }: Celula, jogo: Submundo): Aparencia {
  if (terreno.oculto || terreno.tipo === 'chao') return CHAO;
  if (terreno.solido) return retratar(terreno, 'normal');
  const aparencia = retratar(terreno, terreno.perigoso || terreno.pedeAtencao ? 'roxo' : 'verde');
  if (!jogo.impedimento(terreno)) return aparencia;
  const desenho = `|${aparencia.desenho.charAt(1)}|`;
  return { desenho, nome: `${aparencia.nome} (não dá passagem)`, cor: 'roxo' };
}

function retratar({ ficha }: Entidade, cor: Cor): Aparencia {
  const desenho = DESENHOS.get(ficha.id) ?? ` ${ficha.simbolo ?? ficha.nome.charAt(0)} `;
  return { desenho, nome: ficha.nome, cor };
}
