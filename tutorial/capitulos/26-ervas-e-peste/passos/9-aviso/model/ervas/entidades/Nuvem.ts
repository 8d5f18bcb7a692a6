import type { Direcao } from '../../grade/Direcao';
import { vizinha } from '../../grade/posicoes';
import type { Ficha } from '../../nucleo/Ficha';
import type { Posicao } from '../../nucleo/Posicao';
import type { ErvasEPeste } from '../ErvasEPeste';
import { Peca } from '../Peca';

/** A peste. Não persegue ninguém: patrulha a sua linha, de um obstáculo até o outro. */
export class Nuvem extends Peca {
  static readonly ficha: Ficha = {
    id: 'nuvem',
    nome: 'Nuvem de peste',
    artigo: 'a',
    descricao: 'Vai e volta pela linha dela. Não encoste!',
    simbolo: 'F',
    emoji: '🦠',
  };

  readonly papel = 'perigo';
  override readonly barraNuvens = true;

  override aoComecar(jogo: ErvasEPeste): void {
    this.rumo = this.podeIr('leste', jogo) ? 'leste' : 'oeste';
  }

  override proximaCasa(jogo: ErvasEPeste): Posicao | undefined {
    return this.podeIr(this.rumo, jogo) ? vizinha(this.posicao, this.rumo) : undefined;
  }

  override aoTique(jogo: ErvasEPeste): void {
    const destino = this.proximaCasa(jogo);
    if (destino) jogo.jardim.mover(this, destino);
    else this.rumo = this.rumo === 'leste' ? 'oeste' : 'leste';
  }

  override aoEncontrar(jogo: ErvasEPeste): void {
    jogo.terminar('derrota');
  }

  private podeIr(direcao: Direcao, { jardim }: ErvasEPeste): boolean {
    const casa = vizinha(this.posicao, direcao);
    return !jardim.temParede(casa) && !jardim.pecasEm(casa).some((peca) => peca.barraNuvens);
  }
}
