/** O documento de identidade de uma classe de entidade. */
export interface Ficha {
  /** Único, em minúsculas e sem acentos. Dá nome ao sprite e identifica a classe no jogo salvo. */
  readonly id: string;
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** O artigo que acompanha o nome nas mensagens. Se faltar, é "o". */
  readonly artigo?: 'o' | 'a';
  /** Uma frase que explica a entidade a quem joga. */
  readonly descricao?: string;
  /** O caractere que a representa nos arquivos de sala. */
  readonly simbolo?: string;
  /** O desenho usado enquanto não houver um sprite. */
  readonly emoji: string;
  /** O peso nos sorteios: 4 sai o dobro de vezes que 2. Com 0, ou se faltar, nunca é sorteada. */
  readonly frequencia?: number;
  /** A partir de que sala do caminho pode aparecer: com 2, nunca está na sala inicial. */
  readonly primeiraSala?: number;
}
