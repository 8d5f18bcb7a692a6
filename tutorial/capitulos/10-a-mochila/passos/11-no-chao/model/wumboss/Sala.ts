import { desenhar, desenharTerreno } from '../../view/palco';
import type { Grade } from '../grade/Grade';
import { mesmaPosicao } from '../grade/posicoes';
import type { Posicao } from '../nucleo/Posicao';
import type { Celula } from './Celula';
import type { Inimigo } from './Inimigo';
import type { Item } from './Item';
import type { Ocupante } from './Peca';

/** Um cômodo da caverna. */
export class Sala {
  // As células já sabem quem está nelas; a lista poupa percorrer a sala inteira a cada turno.
  private lista: readonly Ocupante[];

  /** @param celulas - As casas, com as paredes em volta. */
  constructor(readonly celulas: Grade<Celula>) {
    this.lista = celulas.valores.flatMap<Ocupante>(({ criatura, itens }) =>
      criatura ? [...itens, criatura] : itens,
    );
  }

  /** Tudo o que está em cima do terreno. */
  get ocupantes(): readonly Ocupante[] {
    return this.lista;
  }

  /** Os inimigos vivos. */
  get inimigos(): Inimigo[] {
    return this.lista.filter((ocupante) => ocupante.categoria === 'inimigo');
  }

  /** Os itens caídos no chão. */
  get itens(): Item[] {
    return this.lista.filter((ocupante) => ocupante.categoria === 'item');
  }

  /** A célula de uma posição que se sabe estar na sala. Na dúvida, use `celulas.em`. */
  celula(posicao: Posicao): Celula {
    const celula = this.celulas.em(posicao);
    if (!celula) throw new RangeError(`A casa (${posicao.x}, ${posicao.y}) fica fora da sala.`);
    return celula;
  }

  simboloEm(casa: Posicao): string {
    return this.celula(casa).terreno;
  }

  ehParede(casa: Posicao): boolean {
    return this.simboloEm(casa) === 'P';
  }

  inimigoEm(casa: Posicao): Inimigo | undefined {
    return this.inimigos.find((inimigo) => mesmaPosicao(inimigo.posicao, casa));
  }

  estaLivre(casa: Posicao): boolean {
    return !this.ehParede(casa) && this.inimigoEm(casa) === undefined;
  }

  /** Põe uma criatura ou um item na sala. */
  colocar(ocupante: Ocupante, posicao: Posicao): void {
    ocupante.posicao = posicao;
    this.lista = [...this.lista, ocupante];
  }

  /** Tira uma criatura ou um item da sala. */
  retirar(ocupante: Ocupante): void {
    this.lista = this.lista.filter((outro) => outro !== ocupante);
  }

  /** Desenha de baixo para cima: o terreno, os itens e os inimigos. */
  mostrar(pegouAChave: boolean): void {
    for (const { terreno, posicao } of this.celulas.valores) {
      desenharTerreno(terreno, posicao.x, posicao.y);
      if (terreno === 'k' && !pegouAChave) desenhar('chave', posicao.x, posicao.y);
      if (terreno === '>' && !pegouAChave) desenhar('saida/fechada', posicao.x, posicao.y);
    }
    for (const item of this.itens) item.mostrar();
    for (const inimigo of this.inimigos) inimigo.mostrar();
  }
}
