import type { Projeto } from '../projeto/Projeto';

/** Uma linha de um arquivo do projeto. A primeira é a de número 1. */
export interface Lugar {
  readonly arquivo: string;
  readonly linha: number;
}

/** Um pedaço de um arquivo. `inicio` e `fim` contam caracteres desde o começo do texto. */
export interface Trecho extends Lugar {
  readonly inicio: number;
  readonly fim: number;
}

/** Um erro que o compilador achou sem rodar o código. */
export interface Problema extends Trecho {
  /** A mensagem do TypeScript, em português. */
  readonly mensagem: string;
  /** O mesmo em palavras simples, se o erro é dos comuns. */
  readonly ajuda?: string;
  /** Um erro de escrita impede o jogo de rodar; um erro de tipo, não. */
  readonly deEscrita: boolean;
}

/** O que impediu o código de rodar, ou o parou no meio do caminho. */
export interface Falha {
  /** `travou` é o jogo que deixou de responder sem que se saiba em que linha. */
  readonly tipo: 'escrita' | 'erro' | 'laco' | 'recursao' | 'travou';
  readonly mensagem: string;
  /** O que a mensagem quer dizer, e o que tentar. */
  readonly ajuda?: string;
  /** Onde aconteceu e, em seguida, quem chamou. Só arquivos do projeto; pode vir vazia. */
  readonly pilha: readonly Lugar[];
}

/** Uma linha escrita com `console.log` ou um dos seus parentes. */
export interface Registro {
  readonly nivel: 'log' | 'aviso' | 'erro';
  readonly texto: string;
}

/** Uma palavra que cabe onde o cursor está. */
export interface Sugestao {
  readonly nome: string;
  /** Com os nomes que o CodeMirror dá aos ícones: `class`, `method`, `property`, `keyword`... */
  readonly tipo: string;
  /** De 0 em diante: quanto menor, mais provável. */
  readonly ordem: number;
}

/** O que um nome é: a declaração dele e o seu TSDoc, em Markdown. */
export interface Descricao {
  readonly inicio: number;
  readonly fim: number;
  readonly assinatura: string;
  readonly documentacao: string;
}

/** As perguntas de um editor. Passe sempre o projeto inteiro: só o que mudou viaja. */
export interface Compilador {
  /**
   * Os erros do projeto, fora de `verificacoes/`. Se há erros de escrita, só eles. Os pedidos que
   * se juntam na fila recebem todos a resposta do mais novo.
   */
  problemas(projeto: Projeto): Promise<Problema[]>;
  sugerir(projeto: Projeto, arquivo: string, posicao: number): Promise<Sugestao[]>;
  /** Descreve o nome que está na posição ou, com `sugestao`, uma das palavras sugeridas ali. */
  descrever(
    projeto: Projeto,
    arquivo: string,
    posicao: number,
    sugestao?: string,
  ): Promise<Descricao | undefined>;
  /** Onde o nome foi declarado, se foi no projeto. */
  definicao(projeto: Projeto, arquivo: string, posicao: number): Promise<Trecho | undefined>;
}

/** O que o jogo conta enquanto roda. */
export interface OuvintesDaPrevia {
  readonly aoRegistrar?: (registro: Registro) => void;
  /** Recebe a falha da partida, ou uma que venha depois. Um erro que se repete só chega uma vez. */
  readonly aoFalhar?: (falha: Falha) => void;
  /** Quem joga pediu o teclado de volta, com Shift+Esc: ponha o foco em algum lugar da página. */
  readonly aoSair?: () => void;
  /** O teclado entrou no jogo, ou saiu dele. */
  readonly aoFocar?: (dentro: boolean) => void;
  /** O que uma aba do navegador mostraria: o título da página e o fim do endereço. */
  readonly aoMudarAba?: (aba: { readonly titulo: string; readonly hash: string }) => void;
}

/** Como rodar. */
export interface OpcoesDeRodar {
  /** O fim do endereço que o jogo vê, como `#jogo=pacgo`. */
  readonly hash?: string;
}

/** `trocada` é a rodada que deu lugar a outra, ou que foi parada, antes de aparecer. */
export type Desfecho = 'rodando' | 'falhou' | 'trocada';

/** O jogo rodando dentro de um elemento da página. */
export interface Previa {
  /** Termina quando a imagem nova aparece. Até lá, e se a partida falha, fica a antiga. */
  rodar(projeto: Projeto, opcoes?: OpcoesDeRodar): Promise<Desfecho>;
  /** Se este mesmo código travou a página da última vez. Nesse caso, espere um clique em Rodar. */
  travouAntes(projeto: Projeto): Promise<boolean>;
  /** Dá o teclado ao jogo, como faria um clique nele. */
  focar(): void;
  /** Desliga o jogo e tira a imagem. */
  parar(): void;
}

/** O resultado de um `it`, ou de um arquivo de testes que nem chegou a carregar. */
export interface Teste {
  readonly arquivo: string;
  readonly nome: string;
  readonly passou: boolean;
  /** A dica, o que se esperava e o que veio. Pode ter várias linhas. */
  readonly explicacao?: string;
  /** Onde olhar, quando é em um arquivo de quem aprende. */
  readonly lugar?: Lugar;
  /** Onde falhou e, em seguida, quem chamou. */
  readonly pilha?: readonly Lugar[];
}

/** O resultado de `verificar`. */
export interface Veredito {
  readonly passou: boolean;
  /** O erro que é preciso corrigir antes de conferir. Com ele, `testes` vem vazia. */
  readonly problema?: Problema;
  readonly testes: readonly Teste[];
  readonly registros: readonly Registro[];
}

/** Compila, roda e verifica um projeto qualquer, dentro do navegador. Não tem tela própria. */
export interface Motor {
  readonly compilador: Compilador;
  /** Já vai ligando o tradutor e trazendo as bibliotecas, enquanto a página faz outra coisa. */
  aquecer(): void;
  /** Garante que este estado compila. Daí em diante, só se confere o que uma mudança nele afeta. */
  confiar(projeto: Projeto): void;
  /** O jogo ocupa o elemento todo, que precisa ter tamanho e `position: relative`. */
  criarPrevia(elemento: HTMLElement, ouvintes?: OuvintesDaPrevia): Previa;
  /**
   * Roda os testes. O projeto já deve trazer os arquivos de `verificacoes/`.
   * @param testes - Caminhos ou padrões, como os de `import.meta.glob`, a partir da raiz.
   * @param sinal - Ao ser abortado, para tudo, e a promessa é rejeitada com o motivo dele.
   */
  verificar(projeto: Projeto, testes: readonly string[], sinal?: AbortSignal): Promise<Veredito>;
  /**
   * O jogo inteiro em um só HTML, que abre com dois cliques.
   * @throws Error, com o lugar e a causa em português, se há um erro de escrita.
   */
  empacotar(projeto: Projeto, opcoes?: OpcoesDeRodar): Promise<string>;
}
