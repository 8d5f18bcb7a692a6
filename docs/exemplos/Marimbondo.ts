// Um perigo que acorda com a primeira colheita
// Exemplo de model/ervas/Peca: aoComecar, aposColheita, proximaCasa, aoTique, aoEncontrar
// Vai em model/ervas/entidades/
import type { ErvasEPeste } from '../../model/ervas/ErvasEPeste';
import { Peca } from '../../model/ervas/Peca';
import { vizinha } from '../../model/grade/posicoes';
import type { Ficha } from '../../model/nucleo/Ficha';
import type { Posicao } from '../../model/nucleo/Posicao';

/** Sobe e desce pela sua coluna. Para vê-lo, ponha um `M` em um mapa. */
export class Marimbondo extends Peca {
  static readonly ficha: Ficha = {
    id: 'marimbondo',
    nome: 'Marimbondo',
    simbolo: 'M',
    emoji: '🐝',
  };

  readonly papel = 'perigo';
  private acordado = false;
  private sobe = false;

  override aoComecar(jogo: ErvasEPeste): void {
    this.sobe = jogo.curandeira.posicao.y < this.posicao.y;
  }

  override aposColheita(): void {
    this.acordado = true;
  }

  override proximaCasa(jogo: ErvasEPeste): Posicao | undefined {
    const casa = vizinha(this.posicao, this.sobe ? 'norte' : 'sul');
    return this.acordado && !jogo.jardim.temParede(casa) ? casa : undefined;
  }

  override aoTique(jogo: ErvasEPeste): void {
    const casa = this.proximaCasa(jogo);
    if (casa) jogo.jardim.mover(this, casa);
    else if (this.acordado) this.sobe = !this.sobe;
  }

  override aoEncontrar(jogo: ErvasEPeste): void {
    jogo.terminar('derrota');
  }
}
