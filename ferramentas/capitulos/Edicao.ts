// Um capítulo só com o que muda a cada passo. É assim que ele vai no site, no zip e no progresso.
import { mudar, type Mudancas, type Projeto } from '../bancada/projeto/Projeto';
import { criarPasso, type CapituloSemTexto } from './Capitulo';

/** Um capítulo guardado. `Arquivos` é o jeito de escrever cada conjunto de arquivos. */
export interface EdicaoEm<Arquivos> {
  readonly nome: string;
  readonly numero: number;
  readonly titulo: string;
  readonly comecaNoJogo: boolean;
  readonly terminaNoJogo: boolean;
  readonly jogo?: string;
  /** Todos os arquivos do projeto. */
  readonly inicio: Arquivos;
  readonly fornecidos: Arquivos;
  /** O que cada passo muda no projeto que o anterior deixou. */
  readonly passos: readonly { nome: string; mudancas: Arquivos; fornecidos: Arquivos }[];
  /** A solução do desafio. */
  readonly solucao: Arquivos;
  readonly verificacoes: Arquivos;
}

/** A mesma edição, com os arquivos escritos de outro jeito. */
export function converter<De, Para>(
  edicao: EdicaoEm<De>,
  trocar: (arquivos: De) => Para,
): EdicaoEm<Para> {
  const { nome, numero, titulo, comecaNoJogo, terminaNoJogo, jogo } = edicao;
  return {
    ...{ nome, numero, titulo, comecaNoJogo, terminaNoJogo, jogo },
    inicio: trocar(edicao.inicio),
    fornecidos: trocar(edicao.fornecidos),
    passos: edicao.passos.map(({ nome, mudancas, fornecidos }) => ({
      nome,
      mudancas: trocar(mudancas),
      fornecidos: trocar(fornecidos),
    })),
    solucao: trocar(edicao.solucao),
    verificacoes: trocar(edicao.verificacoes),
  };
}

/** Um capítulo, pronto para {@link converter}. */
export function dobrar(capitulo: CapituloSemTexto): EdicaoEm<Mudancas> {
  return { ...capitulo, solucao: capitulo.solucao.mudancas };
}

/**
 * Refaz o capítulo, com o projeto inteiro em cada ponto.
 * @param antes - O projeto sobre o qual o início foi escrito.
 */
export function desdobrar(
  edicao: EdicaoEm<Mudancas>,
  antes: Projeto = new Map(),
): CapituloSemTexto {
  const inicio = mudar(antes, edicao.inicio);
  let fim = inicio;
  const passos = edicao.passos.map(({ nome, mudancas, fornecidos }) => {
    const passo = criarPasso(nome, fim, mudancas, fornecidos);
    fim = passo.depois;
    return passo;
  });
  const solucao = criarPasso('solucao', fim, edicao.solucao, new Map());
  return {
    ...edicao,
    inicio,
    passos,
    fim,
    solucao,
    verificacoes: mudar(new Map(), edicao.verificacoes),
  };
}
