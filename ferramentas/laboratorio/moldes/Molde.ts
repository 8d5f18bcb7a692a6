/** A pasta em que o jogo procura as entidades. */
export const ENTIDADES = 'model/wumboss/entidades/';
/** A pasta em que o jogo procura as ações. */
export const ACOES = 'model/wumboss/acoes/';

/** Como uma criação nova se chama em cada lugar. */
export interface Nomes {
  /** Na tela: `Aranha Gigante`. */
  readonly nome: string;
  /** No código: `AranhaGigante`. */
  readonly classe: string;
  /** Na ficha e no sprite: `aranha-gigante`. */
  readonly id: string;
  /** Nos arquivos de sala. */
  readonly simbolo: string;
  /** No teclado, se ainda há uma letra livre. */
  readonly tecla?: string;
}

/** O que muda de um arquivo de testes para outro. */
export interface Roteiro {
  /** O que há na sala, em uma frase. */
  readonly legenda: string;
  /** A única fileira da sala, sem as paredes. O `X` dá lugar ao símbolo da classe. */
  readonly fileira: string;
  /** O que mais pedir a `criarPartida`, além da sala. */
  readonly pedido?: string;
  /** O corpo de cada `it`, pela frase dele. Todos têm `jogo` e `enviar` à mão. */
  readonly casos: Readonly<Record<string, string>>;
}

/** O ponto de partida para um tipo de criação: um exemplo curto, que já funciona. */
export interface Molde {
  /** Como o tipo se apresenta a quem escolhe: o nome, uma frase e um nome de exemplo. */
  readonly cartao: readonly [nome: string, frase: string, exemplo: string];
  /** A classe de que ela herda. */
  readonly base: string;
  /** Onde fica o arquivo da classe. */
  readonly pasta: string;
  /** Uma ação não tem ficha, e por isso também não tem sprite. */
  readonly ficha?: {
    /** O desenho para quando não houver sprite. */
    readonly emoji: string;
    /** Se tem símbolo e frequência. Um efeito não fica na sala: alguém o causa. */
    readonly naSala: boolean;
    /** Se a base já tem uma ficha, que esta sobrescreve. */
    readonly herdada?: boolean;
  };
  /** As linhas de `import`. */
  readonly importacoes: string;
  /** O comentário da classe. */
  readonly comentario: string;
  /** O que vem depois da ficha. */
  readonly corpo: (nomes: Nomes) => string;
  /** O teste do exemplo. */
  readonly teste: (nomes: Nomes) => Roteiro;
  /** Onde encontrá-la no jogo inteiro. */
  readonly ondeVer: (nomes: Pick<Nomes, 'id' | 'simbolo'>) => string;
  /** Um quadro, com as linhas separadas por espaços. */
  readonly desenho: string;
}

/** O {@link Molde.ondeVer} de quem fica na sala. */
export function noSorteio({ simbolo }: Pick<Nomes, 'simbolo'>): string {
  return `Já entra no sorteio das salas. Em uma sala sua, use o símbolo "${simbolo}".`;
}
