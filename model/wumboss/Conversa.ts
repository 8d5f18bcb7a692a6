import type { Habitante } from './Habitante';

/** Algo que o herói pode dizer. */
export interface Resposta {
  /** As palavras dele. Duas respostas da mesma fala não podem ter o mesmo texto. */
  readonly texto: string;
  /** O que acontece. Para recusar, como quando falta dinheiro, lance `JogadaRecusada`. */
  fazer?(): void;
  /** O assunto da próxima fala. Se faltar, a conversa acaba. */
  readonly assunto?: string;
}

/** O que um habitante diz sobre um assunto. */
export interface Fala {
  /** As palavras dele. */
  readonly texto: string;
  /** O que o herói pode dizer de volta. Se faltar, a conversa acaba. */
  readonly respostas?: readonly Resposta[];
}

/** Uma fala à espera de resposta. Só tem dados, e por isso vai inteira para o jogo salvo. */
export interface Conversa {
  /** Quem falou. */
  readonly com: Habitante;
  /** Sobre o quê. */
  readonly assunto: string;
  /** O que foi dito. */
  readonly texto: string;
  /** O texto de cada resposta. O comando `responder 1` escolhe a primeira. */
  readonly respostas: readonly string[];
}
