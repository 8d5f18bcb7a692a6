import { distancia, vizinhas } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';

/** Derrotá-la é só metade do serviço: ela se parte em duas gosminhas. */
export class Gosma extends Inimigo {
  static readonly ficha: Ficha = {
    id: 'gosma',
    nome: 'Gosma',
    artigo: 'a',
    descricao: 'Lenta, mas se parte em duas ao cair. Recue e enfrente uma gosminha de cada vez.',
    simbolo: 'ó',
    emoji: '🫠',
    frequencia: 2,
    modo: 'expedicao',
  };

  readonly vidaMaxima = 4;
  readonly ataque = 4;
  readonly defesa = 0;
  override readonly turnosPorPasso = 2;

  /** Os pedaços espirram para longe do herói, que assim tem tempo de se preparar. */
  protected override aoMorrer(jogo: Submundo): void {
    const { heroi, sala, fabrica } = jogo;
    const casas = [this.posicao, ...vizinhas(this.posicao)].filter((casa) => {
      const celula = sala.celulas.em(casa);
      return celula && !celula.criatura && this.podePisar(celula.terreno);
    });
    casas.sort((a, b) => distancia(b, heroi.posicao) - distancia(a, heroi.posicao));
    jogo.narrar('A Gosma se desmancha, e os pedaços continuam se mexendo!');
    for (const casa of casas.slice(0, 2)) {
      jogo.fazerSurgir(fabrica.criar('gosminha', 'inimigo'), casa);
    }
  }
}
