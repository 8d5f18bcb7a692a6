import type { BotaoDaManete } from '../entrada/manetes/lerManete';
import type { Aperto } from '../entrada/manetes/Manetes';

/** O que um controle de videogame move em um cartão. */
export interface Foco {
  /** Se há um cartão na tela. */
  readonly emUmCartao: boolean;
  /** Mostra as dicas de botões no lugar das de teclas. */
  mostrarManete(): void;
  /** Toma nota de um botão apertado, e diz se ele ainda era para o jogo que o cartão cobriu. */
  chegouTarde(botao: string): boolean;
  /** Aperta uma tecla em nome de um jogador, e diz se alguém ficou com ela. */
  teclar(codigo: string | undefined, jogador: number, repetida: boolean): boolean;
  /** Aciona o que está em foco. */
  acionar(): void;
  /** Vai ao que vem antes (-1) ou depois (1). */
  andarDeLado(passo: number): void;
  /** Vai ao que está acima (-1) ou abaixo (1). */
  andarNaVertical(passo: number): void;
}

/** Fora da partida, a página já entende o teclado, e cada botão vale por uma tecla. */
export const TECLAS_DA_MANETE: Partial<Record<BotaoDaManete, string>> = {
  oeste: 'ArrowLeft',
  leste: 'ArrowRight',
  a: 'Space',
  start: 'Space',
  b: 'Escape',
  x: 'KeyV',
  y: 'KeyR',
};

/** Entrega um aperto ao cartão que está na tela, e diz se havia um. */
export function operarCartao({ botao, fase, jogador }: Aperto, foco: Foco): boolean {
  foco.mostrarManete();
  if (foco.chegouTarde(botao)) return true;
  if (!foco.emUmCartao) return false;
  const repetida = fase === 'repetiu';
  if (repetida && !['norte', 'sul', 'oeste', 'leste'].includes(botao)) return true;
  // Quem está em foco tem a primeira palavra: um seletor, por exemplo, troca de valor com as setas.
  if (foco.teclar(TECLAS_DA_MANETE[botao], jogador, repetida)) return true;
  if (botao === 'a' || botao === 'start') foco.acionar();
  if (botao === 'oeste' || botao === 'leste') foco.andarDeLado(botao === 'leste' ? 1 : -1);
  if (botao === 'norte' || botao === 'sul') foco.andarNaVertical(botao === 'sul' ? 1 : -1);
  return true;
}
