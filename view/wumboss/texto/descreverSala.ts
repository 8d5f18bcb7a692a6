import { DIRECOES } from '../../../model/grade/Direcao';
import { vizinha } from '../../../model/grade/posicoes';
import type { Celula } from '../../../model/wumboss/Celula';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { aparenciaDe } from './aparencia';
import { conselhoContra } from './conselho';
import { descreverHeroi, estadoDoPacifico, intencao } from './descreverEntidades';
import { maiuscula, ondeFica } from '../../comum/texto/frases';
import { pontosDaSala, type Ponto } from './pontosDaSala';

/** Tudo o que o herói sabe da sala, em palavras. Dá para jogar só com isto, sem ver o desenho. */
export function descreverSala(jogo: Submundo): string {
  const { heroi, sala } = jogo;
  return [
    `Sala ${sala.numero}: ${sala.nome}. ${ondeEstou(jogo)}`,
    descreverHeroi(heroi),
    arredores(jogo),
    ...pontosDaSala(jogo).map((ponto) => {
      const conselho = ponto.inimigo && conselhoContra(ponto.inimigo, jogo);
      return `- ${ponto.nome}: ${situar(ponto, jogo)} ${conselho ?? ponto.descricao ?? ''}`.trimEnd();
    }),
    `Objetivo: ${jogo.bussola.objetivo}`,
  ].join('\n');
}

/** "Você está em (3, 4)." */
export function ondeEstou({ heroi: { posicao } }: Submundo): string {
  return `Você está em (${posicao.x}, ${posicao.y}).`;
}

/** Onde fica um ponto e, se é uma criatura, o que esperar dela. */
export function situar({ posicao, inimigo, pacifico }: Ponto, jogo: Submundo): string {
  const onde = `${ondeFica(posicao, jogo.heroi.posicao)}.`;
  const deQuemNaoBriga = pacifico && estadoDoPacifico(pacifico);
  if (!inimigo) return deQuemNaoBriga ? `${onde} ${maiuscula(deQuemNaoBriga)}.` : onde;
  const { danoCausado, danoSofrido } = jogo.prever(inimigo);
  const estado = `Vida ${inimigo.vida} de ${inimigo.vidaMaxima}, ${intencao(inimigo)}.`;
  return `${onde} ${estado} Você tira ${danoCausado} e leva ${danoSofrido}.`;
}

/** O que há em linha reta para cada lado: "norte, Parede; leste, Chão por 3 casas e depois Porta". */
export function arredores(jogo: Submundo): string {
  const { heroi, sala } = jogo;
  const lados = DIRECOES.map((lado) => {
    let casa = heroi.posicao;
    for (let livres = 0; ; livres++) {
      casa = vizinha(casa, lado);
      const nome = nomeDaCasa(sala.celulas.em(casa), jogo);
      if (nome === 'Chão') continue;
      if (livres === 0) return `${lado}, ${nome}`;
      return `${lado}, Chão${livres > 1 ? ` por ${livres} casas` : ''} e depois ${nome}`;
    }
  });
  return `Ao seu lado: ${lados.join('; ')}.`;
}

function nomeDaCasa(celula: Celula | undefined, jogo: Submundo): string {
  if (!celula) return 'nada';
  const nome = aparenciaDe(celula, jogo)?.nome ?? 'o escuro';
  return jogo.bussola.estaAmeacada(celula.posicao) ? `${nome} (perigo!)` : nome;
}
