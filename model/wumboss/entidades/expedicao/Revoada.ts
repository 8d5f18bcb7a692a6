import { OPOSTA } from '../../../grade/Direcao';
import { distancia, vizinha } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import type { Criatura } from '../../Criatura';
import type { Sala } from '../../Sala';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';

/** Nenhum inimigo fica a menos passos do que isto da casa em que o herói é largado. */
const FOLGA = 4;

/** Morcegos que levam o herói para outra sala e não voltam mais. */
export class Revoada extends Terreno {
  static readonly ficha: Ficha = {
    id: 'revoada',
    nome: 'Revoada',
    artigo: 'a',
    descricao: 'Os morcegos levam você a outra sala, sem machucar. Serve de fuga, uma vez só.',
    simbolo: 'õ',
    emoji: '🦇',
    modo: 'expedicao',
  };

  override readonly perigoso = true;

  override aoPisar(_criatura: Criatura, jogo: Submundo): void {
    jogo.sala.celula(this.posicao).trocarTerreno(jogo.fabrica.criar('chao', 'terreno'));
    const pousos = jogo.caverna.salas
      .filter((sala) => sala !== jogo.sala && sala.saidas.length === 0)
      .flatMap((sala) => pousosSeguros(sala).map((casa) => ({ sala, casa })));
    if (pousos.length === 0) return jogo.narrar('Os morcegos se assustam e somem no escuro.');

    const { sala, casa } = jogo.sorteio.escolher(pousos);
    jogo.narrar('Uma nuvem de morcegos agarra você e sai voando pelos túneis!');
    jogo.levarHeroi(sala, casa);
  }
}

/** Diante de uma porta aberta e longe dos inimigos, sempre há para onde correr. */
function pousosSeguros(sala: Sala): Posicao[] {
  return sala.passagens
    .filter(({ trancada }) => !trancada)
    .map(({ posicao, lado }) => vizinha(posicao, OPOSTA[lado]))
    .filter((casa) => sala.celula(casa).livre)
    .filter((casa) => sala.inimigos.every(({ posicao }) => distancia(posicao, casa) >= FOLGA));
}
