import type { Ficha } from '../../../nucleo/Ficha';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';

/** Abre quando todas as ligações que chegam a ele estão ativas. Nunca fecha em cima de alguém. */
export class PortaoDeCipo extends Terreno {
  static readonly ficha: Ficha = {
    id: 'portao-de-cipo',
    nome: 'Portão de Cipó',
    descricao: 'Abre quando tudo o que o segura está ligado.',
    emoji: '🌿',
  };

  override solido = true;
  /** Quantas das ligações estão ativas agora. */
  protected fiosAtivos = 0;

  override get pose(): string {
    return this.solido ? 'normal' : 'aberto';
  }

  /** A regra do portão. Para um que abra de outro jeito, sobrescreva só isto. */
  protected get querAbrir(): boolean {
    return this.fiosAtivos > 0 && this.fiosAtivos === this.fiosQueChegam;
  }

  /** O que dizer a quem o encontra fechado. */
  protected get pista(): string {
    const faltam = this.fiosQueChegam - this.fiosAtivos;
    return faltam > 1 ? `Falta ligar ${faltam} coisas.` : 'Falta ligar alguma coisa.';
  }

  override impedimento(): string | undefined {
    return this.solido ? `O ${this.ficha.nome} está fechado. ${this.pista}` : undefined;
  }

  override aoSerAcionado(ativo: boolean, jogo: Submundo): void {
    this.fiosAtivos += ativo ? 1 : -1;
    this.conferir(jogo);
  }

  /** Quem segurava o portão aberto pode ter saído de baixo dele. */
  override aoFimDoTurno(jogo: Submundo): void {
    this.conferir(jogo);
  }

  private conferir(jogo: Submundo): void {
    // `jogo.sala` é a do herói, e quem acionou o portão pode estar em outra.
    const sala = jogo.caverna.salas.find(
      ({ celulas }) => celulas.em(this.posicao)?.terreno === this,
    );
    const fechado = !this.querAbrir && !sala?.celula(this.posicao).criatura;
    if (fechado === this.solido) return;
    this.solido = fechado;
    const quem =
      sala === jogo.sala ? `O ${this.ficha.nome}` : `Lá longe, na sala ${sala?.nome}, um portão`;
    jogo.narrar(`${quem} se ${fechado ? 'fecha' : 'abre'}.`);
    // O herói já olhou em volta neste turno, e agora a vista é outra.
    jogo.visao.atualizar();
  }
}
