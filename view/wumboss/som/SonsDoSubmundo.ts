import { inject, injectable, preDestroy } from 'inversify';
import { PARTIDA } from '../../tokens';
import { EFEITOS } from '../../comum/som/efeitos';
import { Som } from '../../comum/som/Som';
import type { PartidaObservada } from '../PartidaObservada';
import { observarLados } from '../texto/observarLados';

/** Observa a partida e escolhe um som para cada evento. Nem sabe que existe uma cena. */
@injectable()
export class SonsDoSubmundo {
  /**
   * @param partida - De onde vêm os eventos.
   * @param som - Quem toca.
   */
  constructor(
    @inject(PARTIDA) partida: PartidaObservada,
    @inject(Som) private readonly som: Som,
  ) {
    const { jogo } = partida;
    const tocar = (nome: keyof typeof EFEITOS): void => som.tocar(EFEITOS[nome]);

    partida.observar('andou', ({ criatura }) => {
      if (criatura === jogo.heroi) tocar('passo');
    });
    partida.observar('golpeou', ({ alvo, dano, de, para }) => {
      const deLonge = Math.abs(de.x - para.x) + Math.abs(de.y - para.y) > 1;
      if (dano === 0) tocar('semDano');
      else if (alvo === jogo.heroi) tocar('dor');
      else if (alvo.faccao === 'aliada') tocar('dorDeAliado');
      else tocar(deLonge ? 'flechada' : 'golpe');
    });
    partida.observar('feriu', ({ alvo }) => {
      if (alvo.faccao === 'aliada') tocar(alvo === jogo.heroi ? 'dor' : 'dorDeAliado');
    });
    partida.observar('morreu', ({ criatura }) => {
      if (criatura !== jogo.heroi) tocar(criatura.faccao === 'aliada' ? 'luto' : 'queda');
    });
    partida.observar('falou', () => tocar('fala'));
    observarLados(partida, ({ faccao }) => tocar(faccao === 'hostil' ? 'ameaca' : 'paz'));
    partida.observar('ameacou', ({ inimigo }) => tocar(inimigo.guardaASaida ? 'rugido' : 'ameaca'));
    partida.observar('usou', ({ item }) => tocar(item.verbo === 'beber' ? 'gole' : 'equipar'));
    partida.observar('alertou', () => tocar('alerta'));
    partida.observar('desabou', () => tocar('pedras'));
    partida.observar('pegou', () => tocar('item'));
    partida.observar('curou', () => tocar('cura'));
    partida.observar('entrou', () => {
      if (jogo.turno > 0) tocar('porta');
    });
    partida.observar('recusou', () => tocar('recusa'));
    partida.observar('restaurou', () => tocar('desfazer'));
    partida.observar('terminou', ({ situacao }) => {
      tocar(situacao === 'vitoria' ? 'vitoria' : 'derrota');
    });
  }

  /** A música de uma partida não invade a seguinte. */
  @preDestroy()
  encerrar(): void {
    this.som.calar();
  }
}
