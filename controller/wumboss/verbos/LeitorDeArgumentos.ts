import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { ErroDeComando } from '../../../model/nucleo/erros/ErroDeComando';
import { Item } from '../../../model/wumboss/Item';
import type { Argumento, Parametro } from '../../../model/wumboss/Parametro';
import { comoArgumento } from '../../../model/wumboss/parametros';
import type { Peca } from '../../../model/wumboss/Peca';
import { lerCasa, lerDirecao, NOMES_DAS_DIRECOES, semLigacoes } from '../../argumentos';
import { citar, maisParecida, separarPalavras } from '../../palavras';

/** Nenhum argumento é escrito com mais palavras que isto. */
const MAIOR_ARGUMENTO = 10;

/** Para cada jeito de escrever algo, o que vai no comando. */
type Vocabulario = ReadonlyMap<string, string>;

/** Reparte o que vem depois de um verbo entre os parâmetros de uma ação. */
export class LeitorDeArgumentos {
  private readonly itens: Vocabulario;

  /** @param catalogo - De onde vêm os nomes dos itens. */
  constructor(catalogo: Catalogo<Peca>) {
    const fichas = catalogo.exemplares.filter((um) => um instanceof Item).map((um) => um.ficha);
    this.itens = vocabulario(fichas.map(({ nome, id }) => [nome, id]));
  }

  /**
   * Os argumentos que estas palavras dão, ou um `ErroDeComando`.
   *
   * @param inicio - O que já foi lido, a começar pelo verbo. Serve às sugestões.
   * @param parametros - O que falta ler.
   * @param palavras - De onde ler.
   */
  ler(inicio: string, parametros: readonly Parametro[], palavras: readonly string[]): Argumento[] {
    const [parametro, ...outros] = parametros;
    if (!parametro || (parametro.opcional && palavras.length === 0)) return [];
    const quantas = outros.length > 0 ? this.medir(parametro, outros, palavras) : palavras.length;
    const lidos = this.lerUm(inicio, parametro, palavras.slice(0, quantas));
    return [...lidos, ...this.ler([inicio, ...lidos].join(' '), outros, palavras.slice(quantas))];
  }

  /** As palavras que, sozinhas, preenchem um parâmetro. */
  palavrasDe({ forma, palavras = [] }: Parametro): string[] {
    if (forma === 'direcao') return [...NOMES_DAS_DIRECOES.keys()];
    return forma === 'numero' ? [...'0123456789'] : palavras.map(comoArgumento);
  }

  /** Quantas palavras são deste parâmetro: o maior começo que faz sentido, como "par de botas". */
  private medir(
    este: Parametro,
    outros: readonly Parametro[],
    palavras: readonly string[],
  ): number {
    for (let quantas = Math.min(palavras.length, MAIOR_ARGUMENTO); quantas > 0; quantas--) {
      try {
        this.lerUm('', este, palavras.slice(0, quantas));
        return quantas;
      } catch (erro) {
        if (!(erro instanceof ErroDeComando)) throw erro;
      }
    }
    // Nenhum faz sentido. A queixa será sobre o que sobra, tirando uma palavra para cada um dos outros.
    return Math.max(1, palavras.length - outros.filter(({ opcional }) => !opcional).length);
  }

  private lerUm(inicio: string, parametro: Parametro, palavras: readonly string[]): Argumento[] {
    switch (parametro.forma) {
      case 'direcao':
        return [lerDirecao(inicio, palavras)];
      case 'casa':
        return lerCasa(inicio, palavras);
      case 'alvo':
        return /\d/.test(palavras.join(''))
          ? lerCasa(inicio, palavras)
          : [lerDirecao(inicio, palavras)];
      case 'numero':
        if (/^\d{1,9}$/.test(palavras.join(' '))) return [Number(palavras[0])];
        throw new ErroDeComando(`Aqui vai um número inteiro, como em "${inicio} 1".`);
      case 'item':
        return [this.lerItem(inicio, semLigacoes(palavras))];
      case 'palavra':
        return [lerEscolha(inicio, semLigacoes(palavras), parametro.palavras ?? [])];
    }
  }

  private lerItem(inicio: string, nome: string): string {
    if (nome) return procurar(nome, this.itens, inicio, `Não existe o item ${citar(nome)}.`);
    throw new ErroDeComando(`Falta dizer o que ${inicio}. Veja o que você tem com "mochila".`);
  }
}

function lerEscolha(inicio: string, dita: string, palavras: readonly string[]): string {
  const opcoes = vocabulario(palavras.map((palavra) => [palavra, comoArgumento(palavra)]));
  const causa = dita ? `${citar(dita)} não é uma das opções` : 'Falta escolher uma das opções';
  return procurar(dita, opcoes, inicio, `${causa}: ${palavras.join(', ')}.`);
}

/** Cada coisa atende pelo nome e pelo próprio argumento. */
function vocabulario(pares: readonly (readonly [nome: string, argumento: string])[]): Vocabulario {
  return new Map([
    ...pares.map(([nome, argumento]) => [semLigacoes(separarPalavras(nome)), argumento] as const),
    ...pares.map(([, argumento]) => [argumento, argumento] as const),
  ]);
}

function procurar(nome: string, entre: Vocabulario, inicio: string, queixa: string): string {
  const achado = entre.get(nome);
  if (achado !== undefined) return achado;
  const parecido = maisParecida(nome, entre.keys());
  throw new ErroDeComando(queixa, parecido && `${inicio} ${parecido}`);
}
