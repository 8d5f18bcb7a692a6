import { lerArquivoDeProgresso } from '../progresso/arquivoDeProgresso';
import type { Caderno, Folha } from '../progresso/Caderno';
import type { Placar } from '../progresso/tipos';

/** Em que pé alguém está em um capítulo. */
export type Situacao = 'começado' | 'concluído' | 'concluído com desafio';

/** O que a página da turma mostra de uma pessoa. */
export interface Estudante {
  readonly id: string;
  readonly nome: string;
  readonly arquivo: string;
  readonly data: Date;
  /** O último capítulo em que ela mexeu. */
  readonly capitulo: number | undefined;
  /** As verificações desse capítulo. */
  readonly placar: Placar | undefined;
  readonly situacoes: ReadonlyMap<number, Situacao>;
  readonly concluidos: number;
  readonly desafios: number;
}

/** As pessoas de quem já se leu um arquivo de progresso. */
export class Turma {
  private readonly pessoas = new Map<string, Estudante>();

  /** Uma linha por progresso, na ordem em que chegaram. */
  get estudantes(): Estudante[] {
    return [...this.pessoas.values()];
  }

  /**
   * Lê um arquivo. De dois arquivos da mesma pessoa, fica o mais recente.
   * @returns Se a pessoa é nova na turma.
   * @throws Error com a mensagem para quem ensina, sem mudar a turma.
   */
  async receber(arquivo: File): Promise<boolean> {
    const novo = resumir(await lerArquivoDeProgresso(arquivo), arquivo.name);
    // Quem baixou antes de dizer o nome e baixou de novo depois é uma pessoa só.
    const antigo = this.estudantes.find(
      (um) => um.id === novo.id && (!um.nome || !novo.nome || mesmoNome(um, novo)),
    );
    if (antigo && antigo.data >= novo.data) return false;
    if (antigo) this.pessoas.delete(antigo.id + antigo.nome);
    this.pessoas.set(novo.id + novo.nome, novo);
    return !antigo;
  }

  /** O que há de estranho entre esta linha e as outras; vazio, se nada. */
  observacao(estudante: Estudante): string {
    const outros = this.estudantes.filter((outro) => outro !== estudante);
    const irmao = outros.find(({ id }) => id === estudante.id);
    if (irmao) return `Partiu do mesmo progresso que ${irmao.nome}`;
    const xara = estudante.nome && outros.some((outro) => mesmoNome(outro, estudante));
    return xara ? 'Há outro progresso com este nome' : '';
  }
}

/** Compara nomes como uma lista de chamada: sem ligar para acentos e maiúsculas. */
export const compararNomes = new Intl.Collator('pt-BR', { sensitivity: 'base', numeric: true })
  .compare;

function mesmoNome(um: Estudante, outro: Estudante): boolean {
  return compararNomes(um.nome, outro.nome) === 0;
}

function resumir(caderno: Caderno, arquivo: string): Estudante {
  const folhas = Object.entries(caderno.capitulos).map(([n, folha]) => [Number(n), folha] as const);
  const quando = ([, { data }]: readonly [number, Folha]): number => Date.parse(data);
  const [capitulo, ultima] = [...folhas].sort((a, b) => quando(a) - quando(b)).at(-1) ?? [];
  const contar = (bateria: keyof Folha['placares']): number =>
    folhas.filter(([, { placares }]) => placares[bateria]?.concluidoEm).length;
  return {
    ...{ id: caderno.id, nome: caderno.nome, arquivo, data: new Date(caderno.data), capitulo },
    placar: ultima?.placares.capitulo,
    situacoes: new Map(folhas.map(([numero, folha]) => [numero, situacaoDe(folha)])),
    concluidos: contar('capitulo'),
    desafios: contar('desafio'),
  };
}

function situacaoDe({ placares: { capitulo, desafio } }: Folha): Situacao {
  if (!capitulo?.concluidoEm) return 'começado';
  return desafio?.concluidoEm ? 'concluído com desafio' : 'concluído';
}
