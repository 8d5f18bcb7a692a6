import { lerArquivoDeProgresso } from '../progresso/formato/arquivoDeProgresso';
import type { Caderno, Placar } from '../progresso/caderno/Caderno';
import { concluiuSozinha } from '../progresso/caderno/placares';
import { situacaoDe, type Situacao } from '../progresso/caderno/situacao';
import type { BuscarBase } from '../progresso/formato/versao1/base';

/** Os capítulos do tutorial de hoje, em ordem, pelo id que têm em um progresso. */
export type Sumario = ReadonlyMap<string, { readonly numero: number; readonly titulo: string }>;

/** O que a página da turma mostra de uma pessoa. */
export interface Estudante {
  readonly id: string;
  readonly nome: string;
  readonly arquivo: string;
  readonly data: Date;
  /** O último capítulo em que ela mexeu. */
  readonly capitulo: number | undefined;
  /** Vazio, se o tutorial de hoje não tem esse capítulo. */
  readonly titulo: string;
  /** As verificações desse capítulo. */
  readonly placar: Placar | undefined;
  /** Pelo id do capítulo. */
  readonly situacoes: ReadonlyMap<string, Situacao>;
  /** Os capítulos que ela concluiu com o código dela. */
  readonly concluidos: number;
  readonly desafios: number;
  /** Os capítulos em que ela usou a solução. */
  readonly solucoes: number;
  /** O código do capítulo em que ela está saiu da solução. */
  readonly estaNaSolucao: boolean;
}

/** As pessoas de quem já se leu um arquivo de progresso. */
export class Turma {
  private readonly pessoas = new Map<string, Estudante>();

  constructor(
    readonly sumario: Sumario,
    private readonly buscarBase: BuscarBase,
  ) {}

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
    const caderno = await lerArquivoDeProgresso(arquivo, this.buscarBase);
    const novo = resumir(caderno, arquivo.name, this.sumario);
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

function resumir(
  { id, nome, data, capitulos }: Caderno,
  arquivo: string,
  sumario: Sumario,
): Estudante {
  const folhas = Object.entries(capitulos);
  const [atual = '', ultima] =
    [...folhas].sort(([, a], [, b]) => Date.parse(a.data) - Date.parse(b.data)).at(-1) ?? [];
  const situacoes = new Map(folhas.map(([capitulo, folha]) => [capitulo, situacaoDe(folha)]));
  const todas = [...situacoes.values()];
  return {
    ...{ id, nome, arquivo, data: new Date(data), situacoes },
    capitulo: sumario.get(atual)?.numero ?? ultima?.numero,
    titulo: sumario.get(atual)?.titulo ?? '',
    placar: ultima?.placares.capitulo,
    concluidos: todas.filter(({ sozinha }) => sozinha).length,
    desafios: folhas.filter(([, { placares }]) => concluiuSozinha(placares.desafio)).length,
    solucoes: todas.filter(({ usouSolucao }) => usouSolucao).length,
    estaNaSolucao: !!ultima?.codigo.solucoes.length && !situacoes.get(atual)?.sozinha,
  };
}
