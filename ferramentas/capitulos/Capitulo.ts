import { mudar, type Mudancas, type Projeto } from '../bancada/projeto/Projeto';

/** Uma mudança que quem aprende faz com as próprias mãos. */
export interface Passo {
  readonly nome: string;
  readonly antes: Projeto;
  readonly mudancas: Mudancas;
  /** Arquivos que chegam prontos junto com o passo, sem bloco no texto. */
  readonly fornecidos: Mudancas;
  readonly depois: Projeto;
}

/** Um erro comum: o fim do capítulo, com um trecho trocado. */
export interface Engano {
  readonly nome: string;
  readonly arquivo: string;
  readonly certo: string;
  readonly errado: string;
}

/** Um capítulo já lido do disco, com o estado do projeto em cada ponto. */
export interface Capitulo {
  /** O nome da pasta, como `01-cai-no-buraco`. É também o endereço da página. */
  readonly nome: string;
  readonly numero: number;
  readonly titulo: string;
  readonly resumo: string;
  readonly pasta: string;
  /** O README.md. */
  readonly texto: string;
  /** Começa do jogo publicado, e não do fim do capítulo anterior. */
  readonly comecaNoJogo: boolean;
  /** Termina, byte a byte, no jogo publicado. */
  readonly terminaNoJogo: boolean;
  /** O jogo que o capítulo constrói, e que a página deve abrir no lugar da estante. */
  readonly jogo?: string;
  readonly fornecidos: Mudancas;
  /** O projeto antes do primeiro passo, já com os arquivos fornecidos. */
  readonly inicio: Projeto;
  readonly passos: readonly Passo[];
  readonly fim: Projeto;
  /** A solução do desafio. Ela não passa para o capítulo seguinte. */
  readonly solucao: Passo;
  readonly enganos: readonly Engano[];
  /** Os arquivos de `verificacoes/`, com o caminho que têm no projeto. */
  readonly verificacoes: Projeto;
}

/** Só os arquivos de cada ponto de um capítulo, que é o que o navegador recebe. */
export type CapituloSemTexto = Omit<Capitulo, 'pasta' | 'texto' | 'resumo' | 'enganos'>;

/** As verificações do capítulo. */
export const VERIFICACAO_DO_CAPITULO = 'verificacoes/capitulo.test.ts';

/** As verificações do desafio. */
export const VERIFICACAO_DO_DESAFIO = 'verificacoes/desafio.test.ts';

/** Um passo, com o projeto que resulta dele. */
export function criarPasso(
  nome: string,
  antes: Projeto,
  mudancas: Mudancas,
  fornecidos: Mudancas,
): Passo {
  return { nome, antes, mudancas, fornecidos, depois: mudar(antes, fornecidos, mudancas) };
}

/** Um capítulo só de leitura, como o de instalação, não tem código para verificar. */
export function temCodigo(capitulo: CapituloSemTexto): boolean {
  return capitulo.passos.length > 0;
}

/** O capítulo trabalha com o jogo publicado, e o que se cria nele serve a todos os outros assim. */
export function ehDoJogoPronto({ comecaNoJogo, terminaNoJogo }: CapituloSemTexto): boolean {
  return comecaNoJogo || terminaNoJogo;
}

/** O fim do endereço que abre o jogo do capítulo. */
export function trechoDoJogo({ jogo }: Pick<Capitulo, 'jogo'>): string {
  return jogo ? `#jogo=${jogo}` : '';
}

/** O começo de toda mensagem de falha: "Capítulo 01-cai-no-buraco, passo 2-nome". */
export function lugar(capitulo: string, trecho?: string): string {
  return trecho ? `Capítulo ${capitulo}, ${trecho}` : `Capítulo ${capitulo}`;
}

/** O número com que o texto se refere a um passo, a partir de 1. */
export function numeroDoPasso(capitulo: CapituloSemTexto, passo: Passo): number {
  return capitulo.passos.indexOf(passo) + 1;
}
