import type { Formato } from '../../controller/fliperama/Formato';
import type { Escolhas, OpcaoDoJogo } from '../../controller/fliperama/OpcaoDoJogo';
import type { Verbo } from '../../controller/Verbo';
import type { JogoEmTempoReal } from '../../model/nucleo/JogoEmTempoReal';
import type { Partida } from '../../model/nucleo/Partida';
import type { Pintar } from '../../view/comum/texto/cores';

/** Tudo o que decide como uma partida começa. */
export interface Ajustes<Mapa = unknown> {
  /** Qualquer texto. */
  readonly semente: string;
  /** O valor de cada opção do jogo. */
  readonly escolhas: Escolhas;
  /** O que foi lido do arquivo de quem joga. Se faltar, vale o conteúdo do próprio jogo. */
  readonly mapa?: Mapa;
}

/**
 * Um jogo em tempo real, pronto para encaixar na página ou no terminal. É o que cada
 * `src/ID/cartucho.ts` exporta, com o nome `cartucho`. Nada aqui pode depender do navegador.
 *
 * @typeParam J - A classe das regras.
 * @typeParam Mapa - O que o leitor de arquivos do jogo devolve.
 */
export interface Cartucho<J extends JogoEmTempoReal = JogoEmTempoReal, Mapa = unknown> {
  /** O nome das pastas do jogo, e o que se escreve no endereço e no terminal. */
  readonly id: string;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** Quantas pessoas podem jogar juntas. Se faltar, uma. */
  readonly jogadores?: number;
  /** Cada uma vira um seletor no título, um campo do endereço e uma opção do terminal. */
  readonly opcoes: readonly OpcaoDoJogo[];
  /** Os comandos das regras. Os outros, como `tique` e `ajuda`, já vêm prontos. */
  readonly verbos: readonly Verbo[];
  /** O arquivo que o jogo abre. */
  readonly formato: Formato<Mapa>;
  /** Monta as regras. As escolhas chegam completas e conferidas. */
  criar(ajustes: Ajustes<Mapa>): J;
  /** O tabuleiro e o placar em texto, para o terminal. */
  desenhar(jogo: J, pintar: Pintar): string;
  /** Conta no terminal o que o tabuleiro não mostra, como um passo barrado. */
  narrar?(partida: Partida<J>, dizer: (frase: string) => void): void;
}
