import { DIRECOES } from '../../../model/grade/Direcao';
import { mesmaPosicao, vizinha } from '../../../model/grade/posicoes';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Personagem } from '../../../model/wumboss/Personagem';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { PartidaObservada } from '../PartidaObservada';
import { arredores, ondeEstou, situar } from './descreverSala';
import { intencao } from './descreverEntidades';
import { maiuscula, ondeFica } from '../../comum/texto/frases';
import { pontosDaSala, type Ponto } from './pontosDaSala';

/**
 * Diz em palavras o que, para quem vê, está no desenho e nos painéis: onde o herói foi parar, o que
 * apareceu, quem chegou mais perto. Ouvir é lento, e por isso ele só conta o que mudou.
 */
export class Guia {
  private sala = 0;
  private posicao: Posicao = { x: 0, y: 0 };
  private turno = 0;
  /** A última coisa dita sobre cada assunto. */
  private readonly ditos = new Map<string, string>();
  /** Os pontos já apresentados, desde que o herói entrou nesta sala. */
  private readonly apresentados = new Map<string, Ponto>();

  /** @param partida - O que descrever. */
  constructor(private readonly partida: PartidaObservada) {}

  /** As frases sobre o que mudou desde a última chamada. Na primeira, tudo é novidade. */
  contarNovidades(): string[] {
    const { jogo } = this.partida;
    const { heroi } = jogo;
    if (jogo.situacao !== 'jogando') return [];
    const frases = [
      ...this.sobreOPasso(jogo),
      this.seMudou('vida', `Sua vida: ${heroi.vida} de ${heroi.vidaMaxima}.`),
      ...this.sobreOsPontos(jogo),
      this.seMudou('objetivo', `Objetivo: ${jogo.bussola.objetivo}`),
    ];
    this.sala = jogo.sala.numero;
    this.posicao = heroi.posicao;
    this.turno = jogo.turno;
    return frases.filter(Boolean);
  }

  private sobreOPasso(jogo: Submundo): string[] {
    if (jogo.sala.numero !== this.sala) {
      this.apresentados.clear();
      return [ondeEstou(jogo), arredores(jogo)];
    }
    const { posicao } = jogo.heroi;
    if (mesmaPosicao(posicao, this.posicao)) {
      const esperou = this.partida.historico.at(-1)?.comando.verbo === 'esperar';
      return esperou && jogo.turno > this.turno ? ['Você esperou.'] : [];
    }
    const lado = DIRECOES.find((direcao) => mesmaPosicao(vizinha(this.posicao, direcao), posicao));
    const passo = lado ? `${maiuscula(lado)}: (${posicao.x}, ${posicao.y}).` : ondeEstou(jogo);
    return [passo, ...perigos(jogo)];
  }

  private sobreOsPontos(jogo: Submundo): string[] {
    const pontos = pontosDaSala(jogo);
    const frases = pontos.map((ponto) => {
      const mudancas = ponto.inimigo && this.sobreOInimigo(ponto.inimigo, jogo);
      const antes = this.apresentados.get(ponto.chave);
      const novidade =
        !antes || (ponto.mecanismo && antes.nome !== ponto.nome) || empurrado(ponto, antes);
      if (!novidade) return mudancas ? `${ponto.nome}: ${mudancas}.` : '';
      this.apresentados.set(ponto.chave, ponto);
      return `${ponto.nome}: ${situar(ponto, jogo)}`;
    });
    for (const { chave, nome, inimigo } of this.apresentados.values()) {
      if (!inimigo || pontos.some((ponto) => ponto.chave === chave)) continue;
      this.apresentados.delete(chave);
      if (jogo.sala.hostis.includes(inimigo)) frases.push(`${nome} saiu de vista.`);
    }
    return frases;
  }

  private sobreOInimigo(inimigo: Personagem, { heroi }: Submundo): string {
    const { id, posicao, vida, vidaMaxima } = inimigo;
    // As coordenadas ficam para o `olhar`: no meio da luta, importa a distância.
    const [distancia = ''] = ondeFica(posicao, heroi.posicao).split(',');
    return [distancia, `vida ${vida} de ${vidaMaxima}`, intencao(inimigo)]
      .filter((parte, i) => this.seMudou(`inimigo,${id},${i}`, parte))
      .join(', ');
  }

  private seMudou(assunto: string, frase: string): string {
    if (this.ditos.get(assunto) === frase) return '';
    this.ditos.set(assunto, frase);
    return frase;
  }
}

/** De um neutro que sai do lugar, como uma pedra, é preciso saber. De quem segue o herói, não. */
function empurrado({ pacifico, posicao }: Ponto, antes: Ponto): boolean {
  return pacifico !== undefined && !pacifico.segueOHeroi && !mesmaPosicao(posicao, antes.posicao);
}

/** Esbarrar na parede não custa nada, mas pisar no veneno custa: disso é preciso saber antes. */
function perigos({ heroi: { posicao }, sala }: Submundo): string[] {
  return DIRECOES.flatMap((lado) => {
    const terreno = sala.celulas.em(vizinha(posicao, lado))?.terreno;
    return terreno?.perigoso && !terreno.oculto ? `${terreno.ficha.nome} no lado ${lado}.` : [];
  });
}
