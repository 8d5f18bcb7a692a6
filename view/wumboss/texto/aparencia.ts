import type { Entidade } from '../../../model/nucleo/Entidade';
import type { Celula } from '../../../model/wumboss/Celula';
import type { Faccao } from '../../../model/wumboss/Criatura';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Cor } from '../../comum/texto/cores';
import { ehMecanismo, nomeDoMecanismo } from './mecanismos';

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

const COR_DO_LADO: Readonly<Record<Faccao, Cor>> = {
  hostil: 'vermelho',
  aliada: 'azul',
  neutra: 'forte',
};

const CHAO: Aparencia = { desenho: ' . ', nome: 'Chão', cor: 'normal' };

/** O que o herói sabe de uma casa, ou `undefined` se não sabe nada. */
export function aparenciaDe(celula: Celula, jogo: Submundo): Aparencia | undefined {
  const { heroi, visao } = jogo;
  const { criatura, itens, posicao } = celula;
  if (criatura === heroi) return { desenho: ' @ ', nome: 'Você', cor: 'azul' };
  if (!visao.conhece(posicao)) return undefined;

  const aVista = visao.enxerga(posicao);
  const outro = criatura && visao.personagemEm(posicao);
  if (outro) {
    if (outro.oculto) return { desenho: ' & ', nome: outro.disfarce, cor: 'amarelo' };
    const retrato = retratar(outro, COR_DO_LADO[outro.faccao]);
    if (outro.faccao !== 'aliada') return retrato;
    // Sem as cores, os parênteses é que distinguem o goblin amigo dos outros.
    const desenho = `(${retrato.desenho.charAt(1)})`;
    return { ...retrato, desenho, nome: `${retrato.nome} (do seu lado)` };
  }
  const [item] = itens;
  if (item && (aVista || heroi.temMapa)) return retratar(item, 'amarelo');
  const terreno = aparenciaDoTerreno(celula, jogo);
  return aVista || terreno.cor !== 'normal' ? terreno : { ...terreno, cor: 'apagado' };
}

function aparenciaDoTerreno({ terreno }: Celula, jogo: Submundo): Aparencia {
  if (terreno.oculto || terreno.tipo === 'chao') return CHAO;
  if (ehMecanismo(terreno)) {
    const letra = retratar(terreno, 'verde').desenho.charAt(1);
    const desenho = jogo.impedimento(terreno) ? `|${letra}|` : ` ${letra} `;
    return { desenho, nome: nomeDoMecanismo(terreno, jogo), cor: 'verde' };
  }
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
