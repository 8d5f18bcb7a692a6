// O que a página pede às telas. Quem cumpre estas interfaces mora em view/.

/** Um botão de um cartão. */
export interface Acao {
  /** O texto do botão. */
  readonly rotulo: string;
  /** Uma linha menor, embaixo do texto. */
  readonly detalhe?: string;
  /** Uma letra que também aciona o botão. */
  readonly tecla?: string;
  /** Se vai para a fileira dos botões pequenos. */
  readonly discreta?: boolean;
  /** Se chama a atenção, com uma cor só sua. */
  readonly vistosa?: boolean;
  /** O que acontece. */
  readonly fazer: () => void;
}

/** Um cartão já desenhado. A página só o põe na pilha: o resto dele é assunto da tela. */
export interface Cartao {
  /** O nome pelo qual a pilha o conhece. */
  readonly id: string;
  /** O nome que aparece. */
  readonly titulo: string;
  /** Os botões. */
  readonly acoes: readonly Acao[];
}

/** A pilha de cartões que aparece por cima do jogo. */
export interface Cartoes {
  /** Se há algum cartão na tela. */
  readonly aberto: boolean;
  /** O id do cartão que está na tela. */
  readonly deCima: string | undefined;
  /** O botão que fecha o cartão de cima. */
  readonly voltar: Acao;
  /** Chama o observador sempre que um cartão entra ou sai. */
  observar(observador: () => void): void;
  /**
   * Põe um cartão por cima. `montar` é chamada sempre que ele aparece. Um cartão `inesperado` ignora
   * o que ainda estiver sendo apertado para o jogo.
   */
  abrir(montar: () => Cartao, inesperado?: boolean): void;
  /** Abre um cartão só com um texto, as escolhas dadas e o botão de voltar. */
  avisar(titulo: string, texto: string, ...acoes: Acao[]): void;
  /** Redesenha o cartão de cima. */
  atualizar(): void;
  /** Tira o cartão de cima. */
  fechar(): void;
  /** Tira todos os cartões. */
  fecharTodos(): void;
}

/** A aba do navegador em que a página está. */
export interface Aba {
  /** O que vem do `#` em diante. */
  readonly endereco: string;
  /** Se ninguém a está vendo. */
  readonly oculta: boolean;
  /** Se a página está dentro do editor de mapas, só para experimentar um. */
  readonly ensaio: boolean;
  /** O botão que leva à página inicial. Sozinho, como no projeto do tutorial, o jogo não tem uma. */
  readonly voltarAoSite: Acao | undefined;
  /** Uma anotação que é só desta aba, e que continua lá se ela for recarregada. */
  bilhete: unknown;
  /** Diz ao CSS que tela mostrar. Sem um título, vale o do `index.html`. */
  mostrar(tela: string, titulo?: string): void;
  /** Troca o endereço, sem que nada mais aconteça. */
  anotarEndereco(trecho: string): void;
  /** Segue um endereço, como um link faria: o Voltar do navegador traz de volta. */
  irPara(trecho: string): void;
  /** Abre a janela do sistema para escolher um arquivo. `tipos` é algo como `.csv,.txt`. */
  escolherArquivo(tipos: string, receber: (arquivo: File) => void): void;
  /** Entrega um texto a quem joga, como um arquivo baixado. */
  baixar(nome: string, texto: string): void;
}

/** O que as páginas de todos os jogos dividem. */
export interface Ambiente {
  /** A aba do navegador. */
  readonly aba: Aba;
  /** Os cartões. */
  readonly cartoes: Cartoes;
}
