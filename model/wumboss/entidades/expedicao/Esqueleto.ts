import { direcaoEntre, mesmaPosicao, vizinha, vizinhas } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/** Um arqueiro que gasta um turno mirando. A flecha acerta o primeiro que estiver na linha. */
export class Esqueleto extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'esqueleto',
    nome: 'Esqueleto',
    descricao: 'Atira em linha reta. Quando ele mirar, dê um passo para o lado.',
    simbolo: 'é',
    emoji: '💀',
    frequencia: 2,
    primeiraSala: 2,
    modo: 'expedicao',
  };

  readonly vidaMaxima = 4;
  readonly ataque = 4;
  readonly defesa = 0;
  /** Quantas casas a flecha percorre. */
  readonly alcance = 5;
  private mira: readonly Posicao[] = [];

  override get pose(): string {
    return this.mira.length > 0 ? 'mirando' : 'normal';
  }

  override get casasAmeacadas(): readonly Posicao[] {
    return this.mira;
  }

  override acalmar(): void {
    super.acalmar();
    this.mira = [];
  }

  protected override agir(jogo: Submundo): void {
    if (this.mira.length > 0) return this.atirar(jogo);
    const linha = this.linhaDeTiro(jogo);
    if (!this.ehTiroJusto(linha, jogo)) return super.agir(jogo);
    this.mira = linha;
    const aviso = 'O Esqueleto estica o arco. Saia da linha de tiro!';
    jogo.anunciar('ameacou', { inimigo: this, aviso });
  }

  private atirar(jogo: Submundo): void {
    const alvo = this.mira.map((casa) => jogo.sala.celula(casa).criatura).find(Boolean);
    this.mira = [];
    if (alvo) this.golpear(alvo, jogo);
    else jogo.narrar('A flecha do Esqueleto passa zunindo.');
  }

  private linhaDeTiro({ heroi, sala }: Submundo): Posicao[] {
    const direcao = direcaoEntre(this.posicao, heroi.posicao);
    const linha: Posicao[] = [];
    let casa = vizinha(this.posicao, direcao);
    while (linha.length < this.alcance && sala.celulas.em(casa)?.terreno.solido === false) {
      linha.push(casa);
      casa = vizinha(casa, direcao);
    }
    return linha;
  }

  /** Ele só mira em quem o enxerga e tem para onde se esquivar. */
  private ehTiroJusto(linha: readonly Posicao[], { heroi, sala, visao }: Submundo): boolean {
    const primeiro = linha.map((casa) => sala.celula(casa).criatura).find(Boolean);
    if (primeiro !== heroi || !visao.enxerga(this.posicao)) return false;
    return vizinhas(heroi.posicao).some(
      (casa) => sala.celulas.em(casa)?.livre && !linha.some((outra) => mesmaPosicao(outra, casa)),
    );
  }
}
