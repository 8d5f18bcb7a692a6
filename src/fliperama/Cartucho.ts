import type { Container, ContainerModule } from 'inversify';
import type { Ajustes } from '../../controller/fliperama/Ajustes';
import type { Formato } from '../../controller/fliperama/Formato';
import type { Escolhas, OpcaoDoJogo } from '../../controller/fliperama/OpcaoDoJogo';
import type { Verbo } from '../../controller/Verbo';
import type { Jogo } from '../../model/nucleo/Jogo';
import type { Partida } from '../../model/nucleo/Partida';
import type { Pintar } from '../../view/comum/texto/cores';

/**
 * Um jogo, pronto para encaixar na página ou no terminal. É o que cada `src/ID/cartucho.ts`
 * exporta, com o nome `cartucho`. Nada aqui pode depender do navegador.
 *
 * @typeParam J - A classe das regras.
 * @typeParam Mapa - O que o leitor de arquivos do jogo devolve.
 */
export interface Cartucho<J extends Jogo = Jogo, Mapa = unknown> {
  /** O nome das pastas do jogo, e o que se escreve no endereço e no terminal. */
  readonly id: string;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** Quantas pessoas podem jogar juntas. Se faltar, uma. */
  readonly jogadores?: number;
  /** Cada uma vira um seletor no título, um campo do endereço e uma opção do terminal. */
  readonly opcoes: readonly OpcaoDoJogo[];
  /** Os comandos das regras. Os outros, como `tique` e `ajuda`, já vêm prontos. */
  readonly verbos?: readonly Verbo[];
  /** O arquivo que o jogo abre. */
  readonly formato: Formato<Mapa>;
  /** Confere e completa as escolhas. Só é preciso quando uma opção depende de outra, ou do mapa. */
  conferir?(escolhas: Escolhas, raiz: Container, mapa?: unknown): Escolhas;
  /**
   * Monta as regras, com as escolhas já conferidas. Um jogo de muitas peças devolve, em vez delas,
   * os módulos que ensinam a mesa a montar a `Partida`, o `Interpretador` e os verbos.
   */
  criar(ajustes: Ajustes<Mapa>, raiz: Container): J | ContainerModule[];
  /** O tabuleiro e o placar em texto, para o terminal de um jogo em tempo real. */
  desenhar?(jogo: J, pintar: Pintar): string;
  /** Conta no terminal o que o tabuleiro não mostra, como um passo barrado. */
  narrar?(partida: Partida<J>, dizer: (frase: string) => void): void;
}
