import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Personagem } from '../../../../model/wumboss/Personagem';
import type { Submundo } from '../../../../model/wumboss/Submundo';
import { conselhoContra } from '../../texto/conselho';
import { descreverHeroi, intencao, nomeDoItem } from '../../texto/descreverEntidades';
import { maiuscula } from '../../../comum/texto/frases';
import { inimigoEm } from './clique';

/** Uma linha do balão. O estilo é o nome de uma classe do CSS. */
export type Linha = readonly [
  estilo: 'titulo' | 'texto' | 'bom' | 'ruim' | 'aviso' | 'nota',
  texto: string | undefined,
];

/** O que o herói sabe de uma casa, e nada além. Para o chão comum, a lista vem vazia. */
export function explicarCasa(casa: Posicao, jogo: Submundo): Linha[] {
  if (!jogo.visao.conhece(casa)) return [];
  const aqui = ({ x, y }: Posicao): boolean => x === casa.x && y === casa.y;
  const inimigo = inimigoEm(casa, jogo);
  const linhas: Linha[] = [];

  if (aqui(jogo.heroi.posicao)) {
    linhas.push(['titulo', 'Você'], ['texto', descreverHeroi(jogo.heroi)]);
    linhas.push(['nota', 'Clique para esperar um turno.']);
  }
  if (inimigo?.oculto) linhas.push(['titulo', inimigo.disfarce]);
  else if (inimigo) linhas.push(...explicarInimigo(inimigo, jogo));
  for (const item of jogo.visao.itens.filter(({ posicao }) => aqui(posicao))) {
    linhas.push(['titulo', nomeDoItem(item)], ['texto', item.ficha.descricao]);
  }
  linhas.push(...explicarTerreno(casa, jogo));
  if (jogo.bussola.casasEmPerigo.some(aqui)) {
    linhas.push(['aviso', 'Perigo! Um ataque cai aqui no próximo turno.']);
  }
  return linhas.filter(([, texto]) => texto);
}

function explicarInimigo(inimigo: Personagem, jogo: Submundo): Linha[] {
  const { danoCausado, danoSofrido, alcanca, haRevide } = jogo.prever(inimigo);
  const { ficha, vida, vidaMaxima } = inimigo;
  const fatal = (dano: number, resta: number): string => (dano >= resta ? ': é fatal' : '');
  return [
    ['titulo', `${ficha.nome} · ${vida}/${vidaMaxima}`],
    ['texto', `${maiuscula(intencao(inimigo))}.`],
    [danoCausado > 0 ? 'bom' : 'ruim', `Seu golpe tira ${danoCausado}${fatal(danoCausado, vida)}.`],
    [
      'ruim',
      `O golpe ${ficha.artigo === 'a' ? 'dela' : 'dele'} tira ${danoSofrido}${fatal(danoSofrido, jogo.heroi.vida)}.`,
    ],
    ['aviso', haRevide ? 'Se você atacar daqui, leva o troco na hora.' : undefined],
    ['aviso', conselhoContra(inimigo, jogo)],
    ['nota', ficha.descricao],
    ['nota', alcanca ? 'Está ao seu alcance.' : 'Fora do seu alcance.'],
  ];
}

function explicarTerreno(casa: Posicao, jogo: Submundo): Linha[] {
  const { sala, caverna } = jogo;
  const { terreno } = sala.celula(casa);
  // Chão e parede não têm descrição, e um balão sobre cada um deles seria só barulho.
  if (terreno.oculto || !(terreno.ficha.descricao || terreno.perigoso)) return [];
  const porta = sala.passagens.find((passagem) => passagem === terreno);
  const destino = porta && caverna.sala(porta.destino);
  return [
    ['titulo', terreno.ficha.nome],
    [
      'texto',
      destino?.visitada
        ? `Leva à sala ${destino.numero}: ${destino.nome}.`
        : terreno.ficha.descricao,
    ],
    ['aviso', terreno.solido ? undefined : jogo.impedimento(terreno)],
  ];
}
