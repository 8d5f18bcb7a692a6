import type { Grade } from '../../grade/Grade';
import type { Celula } from '../Celula';
import { Chao } from '../entidades/terrenos/Chao';
import { Parede } from '../entidades/terrenos/Parede';
import type { Anotacao } from './Anotacao';

/** O que pode mudar em uma célula. Se ela ganhar um campo, o compilador cobra que ele entre aqui. */
type Conteudo = Omit<Celula, 'posicao' | 'livre' | 'receberCriatura' | 'trocarTerreno'>;

/**
 * Todas as células de uma sala. Elas são nove de cada dez objetos de um jogo, e conferi-las de uma
 * vez, pelo nome dos campos, é o que deixa olhar a caverna inteira a cada turno.
 */
export class AnotacaoDeCelulas implements Anotacao {
  private readonly conteudos: readonly Conteudo[];

  /**
   * @param objeto - A grade da sala.
   * @param anterior - Uma anotação da mesma grade, de que aproveitar as células que não mudaram.
   */
  constructor(
    readonly objeto: Grade<Celula>,
    anterior?: AnotacaoDeCelulas,
  ) {
    this.conteudos = objeto.valores.map((celula, i): Conteudo => {
      const antigo = anterior?.conteudos[i];
      const { criatura, itens, vista, terreno } = celula;
      return antigo && iguais(celula, antigo) ? antigo : { criatura, itens, vista, terreno };
    });
  }

  vizinhos(): object[] {
    // As criaturas e os itens são alcançados pela lista da sala, e chão e parede não têm o que mudar.
    const terrenos = this.conteudos.map(({ terreno }) => terreno);
    return terrenos.filter(({ constructor }) => constructor !== Chao && constructor !== Parede);
  }

  confere(): boolean {
    const { valores } = this.objeto;
    for (let i = 0; i < valores.length; i++) {
      if (!iguais(valores[i] as Celula, this.conteudos[i] as Conteudo)) return false;
    }
    return true;
  }

  devolver(): void {
    this.objeto.valores.forEach((celula, i) => {
      const conteudo = this.conteudos[i] as Conteudo;
      if (!iguais(celula, conteudo)) Object.assign(celula, conteudo);
    });
  }
}

function iguais(a: Celula, b: Conteudo): boolean {
  return (
    a.criatura === b.criatura &&
    a.itens === b.itens &&
    a.vista === b.vista &&
    a.terreno === b.terreno
  );
}
