import type { Posicao } from '../../../../model/nucleo/Posicao';
import type { Personagem } from '../../../../model/wumboss/Personagem';
import type { Submundo } from '../../../../model/wumboss/Submundo';
import { conselhoContra } from '../../texto/conselho';
import {
  descreverHeroi,
  descreverItem,
  estadoDoPacifico,
  intencao,
  nomeDoItem,
} from '../../texto/descreverEntidades';
import { maiuscula } from '../../../comum/texto/frases';
import { ehMecanismo, nomeDoMecanismo } from '../../texto/mecanismos';

/** Uma linha do balão. O estilo é o nome de uma classe do CSS. */
export type Linha = readonly [
  estilo: 'titulo' | 'texto' | 'bom' | 'ruim' | 'aviso' | 'nota',
  texto: string | undefined,
];

const COMO_ESBARRAR = 'Clique para ir até lá e esbarrar.';

/** O que o herói sabe de uma casa, e nada além. Para o chão comum, a lista vem vazia. */
export function explicarCasa(casa: Posicao, jogo: Submundo): Linha[] {
  if (!jogo.visao.conhece(casa)) return [];
  const aqui = ({ x, y }: Posicao): boolean => x === casa.x && y === casa.y;
  const alguem = jogo.visao.personagemEm(casa);
  const linhas: Linha[] = [];

  if (aqui(jogo.heroi.posicao)) {
    linhas.push(['titulo', 'Você'], ['texto', descreverHeroi(jogo.heroi)]);
    linhas.push(['nota', 'Clique para esperar um turno.']);
  }
  if (alguem?.oculto) linhas.push(['titulo', alguem.disfarce]);
  else if (alguem?.faccao === 'hostil') linhas.push(...explicarInimigo(alguem, jogo));
  else if (alguem) linhas.push(...explicarPacifico(alguem));
  for (const item of jogo.visao.itens.filter(({ posicao }) => aqui(posicao))) {
    linhas.push(['titulo', nomeDoItem(item)], ['texto', descreverItem(item, jogo.heroi)]);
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

function explicarPacifico(quem: Personagem): Linha[] {
  const [aliado, estado] = [quem.faccao === 'aliada', estadoDoPacifico(quem)];
  return [
    ['titulo', quem.ficha.nome],
    [aliado ? 'bom' : 'texto', estado && `${maiuscula(estado)}.`],
    ['texto', quem.ficha.descricao],
    ['nota', aliado ? 'Clique para ir até lá.' : COMO_ESBARRAR],
  ];
}

function explicarTerreno(casa: Posicao, jogo: Submundo): Linha[] {
  const { sala, caverna } = jogo;
  const { terreno } = sala.celula(casa);
  if (ehMecanismo(terreno)) {
    const impedimento = jogo.impedimento(terreno);
    return [
      ['titulo', nomeDoMecanismo(terreno, jogo)],
      ['texto', terreno.ficha.descricao],
      terreno.aoEsbarrar ? ['nota', impedimento && COMO_ESBARRAR] : ['aviso', impedimento],
    ];
  }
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
