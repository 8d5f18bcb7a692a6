/** O que se sabe de um progresso sem abri-lo. Abrir os de uma turma inteira demoraria. */
export interface Etiqueta {
  readonly id: string;
  readonly nome: string;
  /** O capítulo mais adiantado em que ela mexeu. */
  readonly capitulo: number | undefined;
  readonly data: string;
  /** O `id` do caderno, que acompanha o progresso de um computador a outro. */
  readonly caderno: string;
  /** Sorteada a cada gravação. */
  readonly revisao: string;
}

/** Um progresso guardado. O texto é o mesmo do arquivo que a pessoa baixa. */
export interface Registro {
  readonly etiqueta: Etiqueta;
  readonly texto: string;
}

/** Por que o navegador não guardou. */
export type FalhaAoGuardar = 'cheio' | 'bloqueado';

/** O que aconteceu com uma gravação. Com `mudou`, outra aba gravou antes. */
export type Gravacao = 'gravou' | 'mudou' | FalhaAoGuardar;

/** Onde fica um bilhete: em `sessionStorage`, só esta aba o vê, e ele some quando ela fecha. */
export type Mural = 'localStorage' | 'sessionStorage';

/**
 * Onde o trabalho fica entre uma visita e outra. Um registro pode ser grande, mas demora a ser
 * gravado. Um bilhete tem de ser pequeno, e é gravado na hora. Nenhum método lança erro.
 */
export interface Gaveta {
  /** As etiquetas de todos, ou `undefined` se o navegador não deixa ler. */
  listar(): Promise<Etiqueta[] | undefined>;
  /** O registro de uma pessoa, ou `undefined` se não dá para lê-lo. */
  ler(id: string): Promise<Registro | undefined>;
  /** Grava, ou apaga, mas só se o que está guardado ainda tem a revisão esperada. */
  trocar(id: string, esperada: string | undefined, novo: Registro | undefined): Promise<Gravacao>;
  /** Os bilhetes cuja chave começa assim. */
  lerBilhetes(mural: Mural, comeco: string): Promise<Record<string, string>>;
  /** Grava ou apaga um bilhete, e diz se conseguiu. */
  deixarBilhete(mural: Mural, chave: string, texto: string | undefined): Promise<boolean>;
}
