import { ErroDeArquivo, type Problema } from '../../model/nucleo/erros/ErroDeArquivo';

/** Uma lista maior que esta ninguém lê, e quase sempre é o mesmo engano repetido. */
const MAXIMO_DE_PROBLEMAS = 20;

/** Um ponto de um arquivo. */
export type Lugar = Pick<Problema, 'linha' | 'coluna'>;

/** Anota os problemas de um arquivo, para que quem o escreveu conserte todos de uma vez. */
export class Revisao {
  /** A primeira linha de texto acima do desenho, se o leitor achou uma. */
  titulo: string | undefined;
  private readonly errosAnotados: Problema[] = [];
  private readonly avisosAnotados: Problema[] = [];

  /** @param arquivo - O nome do arquivo em revisão. */
  constructor(readonly arquivo: string) {}

  /** O que foi aceito, mas merece ser corrigido, na ordem do arquivo. */
  get avisos(): Problema[] {
    return resumir(this.avisosAnotados);
  }

  /** Anota algo que impede o uso do arquivo. */
  erro({ linha, coluna }: Lugar, mensagem: string): void {
    this.errosAnotados.push({ linha, coluna, mensagem });
  }

  /** Anota algo que deu para entender, mas não está certo. */
  aviso({ linha, coluna }: Lugar, mensagem: string): void {
    this.avisosAnotados.push({ linha, coluna, mensagem });
  }

  /** Anota um erro depois do qual não adianta continuar, e lança o `ErroDeArquivo`. */
  desistir(lugar: Lugar, mensagem: string): never {
    this.erro(lugar, mensagem);
    throw new ErroDeArquivo(this.arquivo, resumir(this.errosAnotados));
  }

  /** Se há algum erro anotado, lança um `ErroDeArquivo` com todos. */
  concluir(): void {
    if (this.errosAnotados.length === 0) return;
    throw new ErroDeArquivo(this.arquivo, resumir(this.errosAnotados));
  }
}

function resumir(problemas: readonly Problema[]): Problema[] {
  const emOrdem = [...problemas].sort((a, b) => a.linha - b.linha || a.coluna - b.coluna);
  const [seguinte, ...outros] = emOrdem.slice(MAXIMO_DE_PROBLEMAS);
  if (!seguinte || outros.length === 0) return emOrdem;
  const mensagem = `Daqui em diante há mais ${outros.length + 1} problemas. Comece pelos de cima.`;
  return [...emOrdem.slice(0, MAXIMO_DE_PROBLEMAS), { ...seguinte, mensagem }];
}
