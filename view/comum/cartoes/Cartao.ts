import type { Conteudo } from '../dom/dom';

/** Algo que se pode escolher em um cartão. */
export interface Acao {
  /** O texto do botão. */
  readonly rotulo: string;
  /** Uma linha menor, embaixo do texto. */
  readonly detalhe?: string;
  /** Uma letra, ou um algarismo, que também aciona o botão. */
  readonly tecla?: string;
  /** Se vai para a fileira dos botões pequenos. */
  readonly discreta?: boolean;
  /** Se chama a atenção, com uma cor só sua. */
  readonly vistosa?: boolean;
  /** Um problema que há atrás do botão. Toma o lugar do detalhe, e aparece também no do grupo. */
  readonly alerta?: string;
  /** Se o botão abre um grupo, os rótulos do que há nele. */
  readonly reune?: readonly string[];
  /** O que acontece. */
  readonly fazer: () => void;
}

/** Uma tela que para o jogo e pede uma escolha: o título, a pausa, a vitória... */
export interface Cartao {
  /** Vai no atributo `data-cartao`, para o CSS e para os testes. */
  readonly id: string;
  /** O nome do cartão. */
  readonly titulo: string;
  /** Uma classe a mais, para o CSS que não vale em todos os cartões com este id. */
  readonly classe?: string;
  /** Um desenho acima do nome. */
  readonly enfeite?: Conteudo;
  /** O que vem entre o nome e os botões. */
  readonly corpo?: readonly Conteudo[];
  /** Os botões. O primeiro já vem com o foco, e por isso é o do Enter. */
  readonly acoes: readonly Acao[];
  /** Se não pode ser fechado com Esc. */
  readonly fixo?: boolean;
}

/** O que a página oferece em um cartão. */
export interface Menu {
  /** Os botões. */
  readonly acoes: readonly Acao[];
  /** As frases. */
  readonly notas: readonly string[];
}
