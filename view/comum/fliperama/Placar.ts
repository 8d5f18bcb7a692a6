import { inject, injectable, preDestroy } from 'inversify';
import type { Observada } from '../../Observada';
import { comAtributos, criar, preencher, regiao } from '../dom/dom';
import { figura } from '../dom/figuras';
import { PARTIDA } from '../../tokens';
import type { Marcador } from './Apresentacao';

/** Identifica o {@link QuadroDoPlacar} no contêiner. */
export const QUADRO_DO_PLACAR = Symbol('QuadroDoPlacar');

/** O que o placar mostra. */
export interface QuadroDoPlacar {
  /** O nome do jogo. */
  readonly nome: string;
  /** Os números de agora. */
  marcadores(): readonly Marcador[];
}

/** O quadro de uma partida: os números do jogo e, no fim, o recorde a bater, se há um. */
export function quadroDoPlacar(
  nome: string,
  doJogo: () => readonly Marcador[],
  recorde: string | undefined,
): QuadroDoPlacar {
  const extras = recorde === undefined ? [] : [{ nome: 'Recorde', valor: recorde }];
  return { nome, marcadores: () => [...doJogo(), ...extras] };
}

/** A faixa no alto da página, com o nome do jogo e os números da partida. */
@injectable()
export class Placar {
  private readonly painel = criar('section', 'placar painel');
  private readonly lista = criar('ul');
  private mostrados: readonly Marcador[] = [];

  /**
   * @param partida - Quem avisa das mudanças.
   * @param quadro - O que mostrar.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: Observada,
    @inject(QUADRO_DO_PLACAR) private readonly quadro: QuadroDoPlacar,
  ) {
    preencher(this.painel, criar('h2', '', quadro.nome), this.lista);
    regiao('jogo').append(comAtributos(this.painel, { 'aria-label': 'Placar' }));
    partida.observar('mudou', () => this.atualizar());
  }

  /** Tira a faixa da página. */
  @preDestroy()
  encerrar(): void {
    this.painel.remove();
  }

  private atualizar(): void {
    const { turno, situacao } = this.partida.jogo;
    Object.assign(this.painel.dataset, { turno, situacao });
    const marcadores = this.quadro.marcadores();
    const igual = ({ nome, valor, figura }: Marcador, i: number): boolean => {
      const antes = this.mostrados[i];
      return antes?.nome === nome && antes.valor === valor && antes.figura?.[0] === figura?.[0];
    };
    if (marcadores.length === this.mostrados.length && marcadores.every(igual)) return;
    this.mostrados = marcadores;
    preencher(this.lista, ...marcadores.map(desenharMarcador));
  }
}

function desenharMarcador({ nome, valor, figura: quadros }: Marcador): HTMLElement {
  const numero = criar('span', '', `${nome} `, criar('b', '', String(valor)));
  return criar('li', '', quadros && figura(quadros), numero);
}
