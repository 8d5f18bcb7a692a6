import { inject, injectable, preDestroy } from 'inversify';
import { Arte } from '../../comum/arte/Arte';
import { PARTIDA } from '../../tokens';
import { criar, regiao, retocar } from '../../comum/dom/dom';
import type { PartidaObservada } from '../PartidaObservada';
import {
  atributo,
  cabecalhoDoHeroi,
  coracoes,
  fichaDoInimigo,
  fichasDosAliados,
  seloDoEfeito,
} from './pecasDoStatus';

/** Mostra como está o herói e quem ele tem pela frente. */
@injectable()
export class PainelDeStatus {
  private readonly painel = regiao('status');

  /**
   * @param partida - O que observar.
   * @param arte - De onde vêm as figuras.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(Arte) private readonly arte: Arte,
  ) {
    partida.observar('mudou', () => this.desenhar());
  }

  /** Sem partida, a página não tem turno nem situação. */
  @preDestroy()
  limpar(): void {
    delete this.painel.dataset.turno;
    delete this.painel.dataset.situacao;
  }

  private desenhar(): void {
    const { arte, painel } = this;
    const { jogo, ajudas } = this.partida;
    const { heroi } = jogo;
    const inimigos = jogo.visao.inimigos.filter(({ oculto }) => !oculto);
    // Uma reprise não vale recorde, mas nem por isso a partida que ela mostra teve ajuda.
    const ajudado = ajudas.size > 0 && !ajudas.has('reprise');

    painel.dataset.turno = String(jogo.turno);
    painel.dataset.situacao = jogo.situacao;
    retocar(
      painel,
      cabecalhoDoHeroi(arte, heroi, jogo.turno, ajudado),
      coracoes(arte, heroi.vida, heroi.vidaMaxima),
      criar(
        'ul',
        'atributos',
        atributo(arte, 'espada', 'Ataque', heroi.ataqueTotal),
        atributo(arte, 'escudo', 'Defesa', heroi.defesaTotal),
        atributo(arte, 'olho', 'Visão', heroi.visao),
      ),
      criar('ul', 'efeitos', ...heroi.efeitos.map((efeito) => seloDoEfeito(arte, efeito))),
      criar('ul', 'inimigos', ...inimigos.map((inimigo) => fichaDoInimigo(arte, inimigo, jogo))),
      criar('ul', 'aliados', ...fichasDosAliados(arte, jogo)),
    );
  }
}
