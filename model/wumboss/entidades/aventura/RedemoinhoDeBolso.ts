import type { Direcao } from '../../../grade/Direcao';
import { mesmaPosicao, vizinha } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Item } from '../../Item';
import { DIRECAO } from '../../parametros';
import { Personagem } from '../../Personagem';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';
import { darLugar } from './PedraRolica';

/** Quem tem este método decide o que lhe acontece quando o redemoinho o alcança. */
interface Puxavel {
  aoSerPuxado(casa: Posicao, jogo: Submundo): void;
}

function ehPuxavel(criatura: object): criatura is Puxavel {
  return 'aoSerPuxado' in criatura;
}

/** Um item de mirar: vai em linha reta, e volta com a primeira coisa que encontra. */
export class RedemoinhoDeBolso extends Item {
  static readonly ficha: Ficha = {
    id: 'redemoinho-de-bolso',
    nome: 'Redemoinho de Bolso',
    descricao: 'Vai em linha reta e traz o que achar. De longe, também vira alavancas.',
    emoji: '🌪️',
  };

  override readonly verbo = 'usar';
  override readonly tipoDeAlvo = DIRECAO;
  override readonly turnosDeUso = 1;

  override usar(heroi: Heroi, jogo: Submundo, direcao: Direcao): void {
    const pouso = vizinha(heroi.posicao, direcao);
    let celula = jogo.sala.celulas.em(pouso);
    while (celula) {
      const { criatura, itens, terreno, posicao } = celula;
      if (criatura instanceof Personagem && criatura.faccao !== 'aliada') {
        return this.puxar(criatura, pouso, jogo);
      }
      if (itens.length > 0) return this.trazer(itens, jogo);
      if (terreno.aoEsbarrar) return terreno.aoEsbarrar(heroi, jogo);
      if (terreno.solido) break;
      celula = jogo.sala.celulas.em(vizinha(posicao, direcao));
    }
    jogo.narrar('O redemoinho vai, rodopia e volta só com poeira.');
  }

  private trazer(itens: readonly Item[], jogo: Submundo): void {
    for (const item of itens) {
      jogo.sala.retirar(item);
      jogo.heroi.pegar(item, jogo);
    }
  }

  private puxar(quem: Personagem, pouso: Posicao, jogo: Submundo): void {
    if (quem.faccao === 'neutra' && !ehPuxavel(quem)) {
      return jogo.narrar(`O redemoinho só despenteia ${quem.nomeComArtigo}.`);
    }
    if (!quem.podePisar(jogo.sala.celula(pouso).terreno)) {
      return jogo.narrar(`Não há chão à sua frente para ${quem.nomeComArtigo}. Recue um passo.`);
    }
    // Sai da frente o aliado por cima de quem o redemoinho passou.
    if (!mesmaPosicao(quem.posicao, pouso)) darLugar(pouso, jogo);
    jogo.narrar(`Vuuush! O redemoinho apanha ${quem.nomeComArtigo}.`);
    if (ehPuxavel(quem)) quem.aoSerPuxado(pouso, jogo);
    else if (quem.cabeEm(pouso, jogo)) quem.andar(pouso, jogo);
  }
}
