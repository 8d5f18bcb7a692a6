import type { Meta } from './Enredo';
import type { Planta } from './Planta';

/** A outra ponta de uma ligação: todas as casas de uma sala que têm este símbolo. */
export interface AlvoDaLigacao {
  /** O símbolo, como está no desenho. */
  readonly simbolo: string;
  /** O nome da sala. Se faltar, é a mesma em que a ligação começa. */
  readonly sala?: string;
}

/** Um símbolo que quer dizer uma porta. */
export interface VerbeteDePorta {
  /** Distingue os dois tipos de verbete. */
  readonly tipo: 'porta';
  /** O nome da sala do outro lado. */
  readonly para: string;
  /** Se só abre com a chave. */
  readonly trancada: boolean;
}

/** Um símbolo que quer dizer uma entidade. */
export interface VerbeteDeEntidade {
  /** Distingue os dois tipos de verbete. */
  readonly tipo: 'entidade';
  /** O id da ficha. */
  readonly id: string;
  /** O que ela aciona. Quase sempre, nada. */
  readonly liga: readonly AlvoDaLigacao[];
}

/** Uma linha da legenda. */
export type Verbete = VerbeteDePorta | VerbeteDeEntidade;

/** Uma planta com legenda própria. Não há duas com o mesmo nome na mesma aventura. */
export interface SalaDaAventura extends Planta {
  /** O que se lê ao chegar pela primeira vez. Pode ser vazio. */
  readonly texto: string;
  /** O que cada símbolo quer dizer nesta sala. Os que não estão aqui são os do catálogo. */
  readonly legenda: Readonly<Record<string, Verbete>>;
}

/** O conteúdo de um arquivo de aventura. São só dados: quem constrói é a `FabricaDeAventura`. */
export interface Aventura {
  /** O que a identifica no endereço e nos recordes. Só têm um as que vêm com o jogo. */
  readonly id?: string;
  /** O nome dela. */
  readonly titulo: string;
  /** O id do herói de quem não escolhe outro. */
  readonly heroi?: string;
  /** O que se lê antes de começar, um parágrafo por item. */
  readonly historia: readonly string[];
  /** A meta, nas palavras de quem escreveu. Se faltar, o jogo a descreve. */
  readonly objetivo?: string;
  /** Se faltar, é `sair` quando há uma saída, e `limpar` quando não há. */
  readonly meta?: Meta;
  /** O que se lê depois da vitória, um parágrafo por item. */
  readonly final: readonly string[];
  /** As salas. O herói começa na primeira. */
  readonly salas: readonly SalaDaAventura[];
}
