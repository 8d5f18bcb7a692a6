import { ContainerModule, type Container } from 'inversify';
import type { Tela } from '../../controller/pagina/JogoDaPagina';
import type { Pagina } from '../../controller/pagina/Pagina';
import type { Aba } from '../../controller/pagina/telas';
import { VERBO } from '../../controller/tokens';
import type { Arte } from '../../view/comum/arte/Arte';
import type { Cartoes } from '../../view/comum/cartoes/Cartoes';
import { BarraDeFerramentas, type Ferramenta } from '../../view/comum/dom/BarraDeFerramentas';
import type { Capa } from '../../view/comum/fliperama/Apresentacao';
import { Motor } from '../../view/comum/motor/Motor';
import { FERRAMENTA } from '../../view/tokens';
import { OBSERVADOR } from '../tokens';

/** O que um jogo e as suas extensões recebem para se ligar à página. */
export interface Bastidores {
  /** O contêiner com o que dura mais que uma partida. */
  readonly raiz: Container;
  /** A aba do navegador. */
  readonly aba: Aba;
  /** Os cartões. */
  readonly cartoes: Cartoes;
  /** Os sprites do jogo. */
  readonly arte: Arte;
  /** Os botões da barra, em ordem. */
  readonly barra: Ferramenta[];
  /** Os módulos a mais que entram nas mesas de cada tela. */
  readonly modulos: Record<Tela, ContainerModule[]>;
}

/** O que põe um jogo na página. É o que cada `src/ID/gabinete.ts` exporta, com o nome `gabinete`. */
export interface Gabinete extends Capa {
  /** O nome que aparece na estante. */
  readonly nome: string;
  /** O lugar na estante: os menores vêm antes. */
  readonly ordem: number;
  /** Os textos dos sprites que são só dele, como o `import.meta.glob` os entrega. */
  readonly sprites?: Readonly<Record<string, string>>;
  /** Monta a página do jogo. */
  ligar(bastidores: Bastidores): Pagina;
}

/** Dá à página o motor, se nenhum outro jogo já deu. */
export function instalarMotor({ raiz }: Bastidores): void {
  if (!raiz.isBound(Motor)) raiz.bind(Motor).toSelf();
}

/** Dá a uma partida os comandos da página, e a barra de botões. */
export function moduloDaPagina({ verbos }: Pagina, { barra }: Bastidores): ContainerModule {
  return new ContainerModule(({ bind }) => {
    for (const verbo of verbos) bind(VERBO).toConstantValue(verbo);
    for (const ferramenta of barra) bind(FERRAMENTA).toConstantValue(ferramenta);
    bind(OBSERVADOR).to(BarraDeFerramentas);
  });
}
