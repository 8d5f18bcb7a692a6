import type { BotaoDaManete, Manete as Controle } from '../entrada/manetes/lerManete';
import { Manetes as Controles } from '../entrada/manetes/Manetes';
import type { Lugar } from './Botao';
import type { Navegador } from './Navegador';

/** Recebe cada botão que desce ou sobe. O primeiro controle ligado é o do jogador 1. */
export type OuvinteDeManete = (jogador: number, lugar: Lugar | 'menu', apertado: boolean) => void;

/** O que se lê de um controle de videogame. */
export interface Manete {
  /** Os botões, na ordem do mapeamento padrão dos navegadores. */
  readonly buttons: Controle['buttons'];
  /** As alavancas, de -1 a 1. */
  readonly axes: Controle['axes'];
}

/** O que cada botão do controle vale em um jogo em tempo real, que só tem as setas, `a` e `b`. */
// prettier-ignore
export const LUGARES: Partial<Record<BotaoDaManete, Lugar | 'menu'>> = {
  norte: 'norte', sul: 'sul', leste: 'leste', oeste: 'oeste',
  a: 'a', x: 'a', rb: 'a', rt: 'a',
  b: 'b', y: 'b', lb: 'b', lt: 'b',
  start: 'menu', select: 'menu',
};

/**
 * Os controles de videogame, vistos só pelos {@link LUGARES} dos botões.
 * @deprecated Use as `Manetes` de `controller/entrada/manetes/`, que também servem aos menus.
 */
export class Manetes extends Controles {
  /**
   * @param navegador - Quem avisa que um controle foi ligado.
   * @param listar - Devolve os controles. Há um `null` em cada entrada vazia.
   * @param ouvinte - Quem fica sabendo.
   */
  constructor(
    navegador: Navegador,
    listar: () => readonly (Manete | null)[],
    ouvinte: OuvinteDeManete,
  ) {
    super(navegador, listar);
    this.ouvir(({ jogador, botao, fase }) => {
      const lugar = LUGARES[botao];
      if (lugar && fase !== 'repetiu') ouvinte(jogador, lugar, fase === 'desceu');
    });
  }
}
