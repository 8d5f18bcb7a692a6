/** Como uma entidade nova se chama em cada lugar. */
export interface Nomes {
  /** Na tela: `Aranha Gigante`. */
  readonly nome: string;
  /** No código: `AranhaGigante`. */
  readonly classe: string;
  /** Na ficha e no sprite: `aranha-gigante`. */
  readonly id: string;
  /** Nos arquivos de sala. */
  readonly simbolo: string;
}

/** O ponto de partida para um tipo de entidade. */
export interface Molde {
  /** A classe de que ela herda. */
  readonly base: string;
  /** A subpasta de `entidades/`. */
  readonly pasta: string;
  /** O desenho para quando não houver sprite. */
  readonly emoji: string;
  /** Se tem símbolo e frequência. Um efeito não fica na sala: alguém o causa. */
  readonly ficaNaSala: boolean;
  /** Os tipos de `model/wumboss/` que o corpo cita. */
  readonly tipos: readonly string[];
  /** O comentário da classe. */
  readonly comentario: string;
  /** O que vem depois da ficha. */
  readonly corpo: string;
  /** O nome e o corpo do primeiro teste, que tem `jogo` e `enviar` à mão. */
  readonly teste: (classe: string) => readonly [frase: string, corpo: string];
  /** Um quadro, com as linhas separadas por espaços. */
  readonly desenho: string;
}
