import type { Situacao } from '../../nucleo/Jogo';
import type { Posicao } from '../../nucleo/Posicao';
import type { Conversa } from '../Conversa';
import type { Enredo } from '../Enredo';

/** O conteúdo de um campo, de um jeito que o JSON aceita. */
export type Valor = null | boolean | number | string | readonly Valor[] | Especial | Campos;

/** O valor de cada campo de um objeto, pelo nome. */
export interface Campos {
  readonly [nome: string]: Valor;
}

/** O próprio jogo, ou um dos objetos de que ele é feito. */
export type ParteDoJogo = 'jogo' | 'caverna' | 'visao' | 'sorteio' | 'fabrica' | 'catalogo';

/** O que o JSON não sabe escrever sozinho. O campo `$` diz do que se trata. */
export type Especial =
  | { readonly $: 'indefinido' }
  | { readonly $: 'numero'; readonly texto: string }
  | { readonly $: 'conjunto'; readonly itens: readonly Valor[] }
  | { readonly $: 'mapa'; readonly pares: readonly (readonly [Valor, Valor])[] }
  | { readonly $: 'entidade'; readonly entidade: RetratoDeEntidade }
  | { readonly $: 'objeto'; readonly classe?: string; readonly campos: Campos }
  | { readonly $: 'oculto' }
  | { readonly $: 'referencia'; readonly id: number | string }
  | { readonly $: 'jogo'; readonly parte: ParteDoJogo }
  | { readonly $: 'sala'; readonly sala: number }
  | { readonly $: 'celula' | 'terreno'; readonly sala: number; readonly casa: Posicao };

/** Uma entidade, só com o que a distingue de uma recém-criada. */
export type RetratoDeEntidade = {
  /** O id da ficha. */
  tipo: string;
  /** Os campos que não têm mais o valor inicial. */
  campos: Campos;
  /** O nome da classe, se ela não é a que o catálogo tem para este tipo. */
  classe?: string;
  /** Os campos que guardavam um valor de tipo diferente do inicial, como em `number | undefined`. */
  outroTipo?: readonly string[];
  /** Como as referências a chamam, se ela não tem um id só dela. */
  apelido?: string;
  /** Se é uma criatura que já estava sem vida. */
  caida?: true;
};

/** Uma sala, com tudo o que há nela. */
export interface RetratoDeSala {
  /** O número dela na caverna. */
  readonly numero: number;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** O lugar dela na planta da caverna. */
  readonly lugar: Posicao;
  /** Se o herói já esteve aqui. */
  readonly visitada: boolean;
  /** O id do terreno que cada símbolo de `linhas` representa. */
  readonly legenda: Readonly<Record<string, string>>;
  /** O terreno, com um símbolo por casa. */
  readonly linhas: readonly string[];
  /** `1` nas casas que o herói já viu, `0` nas outras. */
  readonly vistas: readonly string[];
  /** Os terrenos que têm algo a lembrar, como as portas. */
  readonly terrenos: readonly RetratoDeEntidade[];
  /** As criaturas e os itens, em ordem. Do herói, só o lugar na fila. */
  readonly ocupantes: readonly (RetratoDeEntidade | 'heroi')[];
  /** Os objetos a que os campos chegam por referência, pelo apelido. */
  readonly objetos?: Campos;
}

/** O que não pertence a nenhuma sala. */
export interface RetratoGeral {
  /** Como está a partida. */
  readonly situacao: Situacao;
  /** Quantos turnos já passaram. */
  readonly turno: number;
  /** Quantos inimigos já caíram. */
  readonly inimigosDerrotados: number;
  /** O último número dado a uma entidade. */
  readonly ultimoId: number;
  /** O ponto em que estão os sorteios. */
  readonly sorteio: readonly number[];
  /** A casa da sala 1 em que o herói caiu. */
  readonly inicio: Posicao;
  /** A história e a meta, se é uma aventura. */
  readonly enredo?: Enredo;
  /** O número da sala em que ele está. */
  readonly sala: number;
  /** A fala que espera resposta. Quem a disse vai pela casa em que está. */
  readonly conversa?: Omit<Conversa, 'com'> & { readonly com: Posicao };
  /** O herói, com a mochila. */
  readonly heroi: RetratoDeEntidade;
  /** Os objetos a que os campos chegam por referência, pelo apelido. */
  readonly objetos?: Campos;
}

/** O estado do jogo em um instante, em dados simples, que cabem em um arquivo. */
export interface Retrato {
  /** O herói e os contadores. */
  readonly geral: RetratoGeral;
  /** As salas, em ordem de número. */
  readonly salas: readonly RetratoDeSala[];
}
