import { JogadaRecusada } from '../nucleo/erros/JogadaRecusada';
import { simplificar } from '../nucleo/simplificar';
import type { Acao, ClasseDeAcao } from './Acao';

/** As ações de uma partida: um objeto de cada classe, achado pelo verbo. */
export class Repertorio {
  private porVerbo = new Map<string, Acao>();

  /** @param classes - As classes de ação. */
  constructor(readonly classes: readonly ClasseDeAcao[]) {
    this.renovar();
  }

  /** Todas as ações. */
  get todas(): Acao[] {
    return [...this.porVerbo.values()];
  }

  /** A ação deste verbo. Se não há nenhuma, recusa a jogada. */
  achar(verbo: string): Acao {
    const acao = this.porVerbo.get(verbo);
    if (!acao) throw new JogadaRecusada(`No Submundo não existe o comando "${verbo}".`);
    return acao;
  }

  /** Troca as ações por outras novas, sem nada do que elas guardaram nos seus campos. */
  renovar(): void {
    const acoes = this.classes.map((Classe) => new Classe());
    this.porVerbo = new Map(acoes.map((acao) => [simplificar(acao.verbo), acao]));
  }
}
