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
  private ocupado = false;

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
    // A alavanca pode estar em outra sala, e `jogo.sala` é sempre a do herói.
    const celula = jogo.sala.celulas.em(this.posicao);
    const nestaSala = celula?.terreno === this;
    if (nestaSala) this.ocupado = celula.criatura !== undefined;

    const fechado = !this.querAbrir && !this.ocupado;
    if (fechado === this.solido) return;
    this.solido = fechado;
    const quem = nestaSala ? `O ${this.ficha.nome}` : 'Em outra sala, um portão';
    jogo.narrar(`${quem} se ${fechado ? 'fecha' : 'abre'}.`);
    jogo.visao.atualizar();
  }
}
