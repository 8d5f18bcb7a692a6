import { JogadaRecusada } from '../../../../model/nucleo/erros/JogadaRecusada';
import { simplificar } from '../../../../model/nucleo/simplificar';
import type { Acao } from '../../../../model/wumboss/Acao';
import type { Opcao, Parametro } from '../../../../model/wumboss/Parametro';
import type { Submundo } from '../../../../model/wumboss/Submundo';
import { separarPalavras } from '../../../palavras';

/** Um comando pela metade: uma ação, e o que já foi escolhido para os primeiros parâmetros dela. */
export class Rascunho {
  /**
   * @param jogo - De onde vêm as opções.
   * @param acao - O que se quer fazer.
   * @param escolhidas - Uma opção para cada parâmetro já preenchido.
   */
  constructor(
    private readonly jogo: Submundo,
    readonly acao: Acao,
    readonly escolhidas: readonly Opcao[] = [],
  ) {}

  /** O rascunho de que este texto é o começo. Se ele está completo, ou errado, `undefined`. */
  static ler(texto: string, jogo: Submundo): Rascunho | undefined {
    const [verbo, ...palavras] = separarPalavras(texto);
    const acao = jogo.repertorio.todas.find((uma) => simplificar(uma.verbo) === verbo);
    return acao && new Rascunho(jogo, acao).continuar(palavras);
  }

  /** O comando, até onde já se escolheu. */
  get texto(): string {
    const argumentos = this.escolhidas.flatMap((opcao) => opcao.argumentos);
    return [simplificar(this.acao.verbo), ...argumentos].join(' ');
  }

  /** O que a ação vai receber de cada opção escolhida. */
  get valores(): unknown[] {
    return this.escolhidas.map(({ valor }) => valor);
  }

  /** O próximo parâmetro, se o comando ainda não vale sem ele. */
  get pendente(): Parametro | undefined {
    const parametro = this.acao.parametros[this.escolhidas.length];
    if (!parametro?.opcional) return parametro;
    // Há o que só é opcional às vezes, como o alvo de um item. Quem sabe é o próprio parâmetro.
    try {
      parametro.resolver([], this.jogo, this.valores);
      return undefined;
    } catch (erro) {
      if (erro instanceof JogadaRecusada) return parametro;
      throw erro;
    }
  }

  /** Os jeitos de preencher o parâmetro pendente. */
  get opcoes(): Opcao[] {
    return this.pendente?.opcoes(this.jogo, this.valores) ?? [];
  }

  /** O mesmo rascunho, com mais uma escolha. */
  com(opcao: Opcao): Rascunho {
    return new Rascunho(this.jogo, this.acao, [...this.escolhidas, opcao]);
  }

  private continuar(palavras: readonly string[]): Rascunho | undefined {
    if (palavras.length === 0) return this.pendente && this;
    // Se as palavras não são para um parâmetro que venha antes de outro, não há o que perguntar.
    if (this.escolhidas.length >= this.acao.parametros.length - 1) return undefined;
    const dita = this.opcoes.find(({ argumentos }) =>
      argumentos.every((argumento, i) => String(argumento) === palavras[i]),
    );
    return dita && this.com(dita).continuar(palavras.slice(dita.argumentos.length));
  }
}
