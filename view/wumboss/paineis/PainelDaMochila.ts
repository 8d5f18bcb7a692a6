import { inject, injectable } from 'inversify';
import type { Heroi } from '../../../model/wumboss/entidades/herois/Heroi';
import type { Item } from '../../../model/wumboss/Item';
import { Arte } from '../../comum/arte/Arte';
import { poseDe } from '../../comum/arte/poseDe';
import type { PartidaObservada } from '../PartidaObservada';
import { descreverItem, nomeDoItem } from '../texto/descreverEntidades';
import { contar } from '../../comum/texto/frases';
import { ENVIAR, PARTIDA, type Enviar } from '../../tokens';
import { botao, comAtributos, criar, preencher, regiao, retocar } from '../../comum/dom/dom';
import { figuraDe } from '../../comum/dom/figuras';
import { tecla } from '../../comum/dom/teclas';

/** As casas que a mochila mostra mesmo vazias. Se for preciso, ela ganha mais. */
const CASAS = 10;

/** Mostra o que o herói carrega. Os itens que se usam vêm primeiro, cada um com a sua tecla. */
@injectable()
export class PainelDaMochila {
  private readonly casas = regiao('itens');
  private readonly legenda = regiao('legenda');
  private desenhado: unknown[] | undefined;

  /**
   * @param partida - O que observar.
   * @param arte - De onde vêm as figuras.
   * @param enviar - Por onde sai o comando de um clique.
   */
  constructor(
    @inject(PARTIDA) private readonly partida: PartidaObservada,
    @inject(Arte) private readonly arte: Arte,
    @inject(ENVIAR) private readonly enviar: Enviar,
  ) {
    partida.observar('mudou', () => this.desenhar());
    this.casas.onpointerleave = () => this.explicar(partida.jogo.heroi.arma);
  }

  private desenhar(): void {
    const { heroi } = this.partida.jogo;
    const { mochila, arma } = heroi;
    this.explicar(arma);
    // Na maioria dos turnos a mochila não muda, e os botões não precisam ser refeitos.
    const estado = mochila.flatMap((item) => [
      item,
      poseDe(item),
      item.verbo,
      item.quantidade,
      situacaoDoItem(item, heroi),
    ]);
    const igual =
      estado.length === this.desenhado?.length &&
      estado.every((parte, i) => parte === this.desenhado?.[i]);
    if (igual) return;
    this.desenhado = estado;

    const botoes = [
      ...mochila.filter(({ verbo }) => verbo).map((item, i) => this.casa(item, i + 1)),
      ...mochila.filter(({ verbo }) => !verbo).map((item) => this.casa(item)),
    ];
    const vazias = Array.from({ length: CASAS - botoes.length }, () => criar('span', 'casa'));
    // Os botões são todos trocados; quem joga só com o teclado não pode perder o lugar por isso.
    const comFoco = [...this.casas.children].findIndex((casa) => casa === document.activeElement);
    preencher(this.casas, ...botoes, ...vazias);
    botoes[comFoco]?.focus();
  }

  private casa(item: Item, numero?: number): HTMLButtonElement {
    const naMao = item === this.partida.jogo.heroi.arma;
    const casa = botao(
      naMao ? 'casa na-mao' : 'casa',
      () => (item.verbo ? this.enviar(comandoDoItem(item)) : this.explicar(item)),
      figuraDe(this.arte, item),
      numero !== undefined && numero <= 9 && tecla(`Digit${numero}`),
      item.empilhavel && criar('b', '', `×${item.quantidade}`),
      item.turnosDeEspera > 0 && criar('b', 'espera', String(item.turnosDeEspera)),
    );
    casa.onpointerenter = casa.onfocus = () => this.explicar(item);
    const rotulo = situacaoDoItem(item, this.partida.jogo.heroi);
    return comAtributos(casa, { 'aria-label': rotulo, title: rotulo, 'data-item': item.tipo });
  }

  private explicar(item: Item | undefined): void {
    const situacao = item && situacaoDoItem(item, this.partida.jogo.heroi);
    retocar(
      this.legenda,
      situacao && criar('b', '', `${situacao}. `),
      item && descreverItem(item, this.partida.jogo.heroi),
    );
  }
}

/** O texto que usa um item. Se é preciso mirar, ele pede antes o alvo. */
export function comandoDoItem({ verbo, tipo, tipoDeAlvo }: Item): string {
  return tipoDeAlvo ? `acoes usar ${tipo}` : `${verbo} ${tipo}`;
}

/** O nome de um item e, se for o caso, que ele está na mão ou quanto falta para poder usá-lo. */
export function situacaoDoItem(item: Item, heroi: Heroi): string {
  const nome = nomeDoItem(item);
  if (item.turnosDeEspera > 0) return `${nome} (espere ${contar(item.turnosDeEspera, 'turno')})`;
  return item === heroi.arma ? `${nome} (na mão)` : nome;
}
