import type { Entidade } from '../nucleo/Entidade';
import type { ErroDeGancho } from '../nucleo/erros/ErroDeGancho';
import type { Posicao } from '../nucleo/Posicao';
import type { Conversa } from './Conversa';
import type { Criatura } from './Criatura';
import type { Item } from './Item';
import type { Personagem } from './Personagem';
import type { Sala } from './Sala';

/**
 * O que pode acontecer no Submundo. Os eventos servem para animar, tocar sons e escrever mensagens;
 * para saber o que desenhar, olhe o estado do jogo.
 */
export type EventosDoSubmundo = {
  /** O herói chegou a uma sala. */
  entrou: { sala: Sala; primeiraVez: boolean };
  /** Uma criatura trocou de casa. */
  andou: { criatura: Criatura; de: Posicao; para: Posicao };
  /** Uma criatura atacou outra. O dano pode ser 0. */
  golpeou: { atacante: Criatura; alvo: Criatura; dano: number; de: Posicao; para: Posicao };
  /** Uma criatura se machucou sem levar um golpe: veneno, pedras... */
  feriu: { alvo: Criatura; dano: number; causa: Entidade; onde: Posicao };
  /** Uma criatura recuperou vida. Os pontos podem ser 0. */
  curou: { alvo: Criatura; pontos: number };
  /** Uma criatura morreu. */
  morreu: { criatura: Criatura; causa: Entidade };
  /** Um inimigo notou o herói. */
  alertou: { inimigo: Personagem };
  /** Um inimigo anunciou um ataque para o próximo turno. */
  ameacou: { inimigo: Personagem; aviso: string };
  /** Um ataque anunciado caiu sobre estas casas. */
  desabou: { casas: readonly Posicao[] };
  /** Algo novo apareceu na sala, como as flechas de um inimigo derrotado. */
  surgiu: { entidade: Item | Personagem };
  /** O herói pegou um item do chão. */
  pegou: { item: Item; quantidade: number };
  /** O herói usou um item da mochila: empunhou uma arma, bebeu o elixir... */
  usou: { item: Item };
  /** Um habitante disse algo, e talvez espere uma resposta. */
  falou: Conversa;
  /** O herói respondeu a um habitante. */
  respondeu: { texto: string };
  /** Uma entidade tem algo a contar. Serve para o que não cabe nos outros eventos. */
  narrou: { texto: string };
  /** O código de uma entidade lançou um erro, e a jogada seguiu sem ele. */
  falhou: { erro: ErroDeGancho };
  /** Quem joga pediu uma descrição da sala. */
  olhou: undefined;
  /** Quem joga pediu a lista dos seus itens. */
  abriuMochila: undefined;
};
