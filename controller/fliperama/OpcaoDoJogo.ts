import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import { citar, separarPalavras } from '../palavras';

/** Um dos valores de uma opção. */
export interface Valor {
  /** O que se escreve no endereço e no terminal, em minúsculas e sem acentos. */
  readonly id: string;
  /** O que aparece na tela. */
  readonly nome: string;
}

/** Algo que se escolhe antes de jogar, como a velocidade. */
export interface OpcaoDoJogo extends Valor {
  /** O que se pode escolher. */
  readonly valores: readonly Valor[];
  /** O id do valor de quem não escolhe. Se faltar, é o primeiro. */
  readonly padrao?: string;
  /** Se escolhe o mapa, e por isso perde o sentido quando alguém traz o seu. */
  readonly escolheOMapa?: boolean;
  /** Se fica fora do cartão de título e não separa recordes, como a cor de uma nave. */
  readonly oculta?: boolean;
}

/** Para o id de cada opção, o id do valor escolhido. */
export type Escolhas = Readonly<Record<string, string>>;

/** Confere o que foi pedido e completa com os padrões. Lança `ErroDeOpcao`. */
export function conferirEscolhas(opcoes: readonly OpcaoDoJogo[], pedidas: Escolhas): Escolhas {
  const escolhas = opcoes.map(({ id, valores, padrao }) => {
    const ids = valores.map((valor) => valor.id);
    const pedida = pedidas[id] ?? padrao ?? ids[0] ?? '';
    const valor = separarPalavras(pedida).join('-');
    if (ids.includes(valor)) return [id, valor] as const;
    throw new ErroDeOpcao(`A opção "${id}" não aceita ${citar(pedida)}. Use: ${ids.join(', ')}.`);
  });
  return Object.fromEntries(escolhas);
}

/** O valor que tem este id. Lança `ErroDeOpcao` se não há um, como com uma pasta de mapas vazia. */
export function escolhido<V extends Valor>(valores: readonly V[], id = ''): V {
  const valor = valores.find((um) => um.id === id);
  if (!valor) throw new ErroDeOpcao(`Não achei ${citar(id)} entre as opções do jogo.`);
  return valor;
}
