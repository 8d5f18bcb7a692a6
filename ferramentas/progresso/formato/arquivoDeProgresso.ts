import { decodificarTexto } from '../../../controller/arquivos/decodificarTexto';
import { escreverTamanho, MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import type { Caderno } from '../caderno/Caderno';
import { lerCaderno } from './formato';
import type { BuscarBase } from './versao1/base';

const CONSELHO = 'O arquivo de progresso tem um nome como progresso-ana-2026-03-09.json.';

/** Um progresso como arquivo. O nome leva a pessoa e o dia, para a turma caber em uma pasta só. */
export function arquivoDeProgresso(pessoa: string, conteudo: string): ParaBaixar {
  const semAcentos = pessoa.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const dia = new Date().toLocaleDateString('pt-BR').split('/').reverse();
  const partes = ['progresso', ...(semAcentos.match(/[a-z0-9]+/g) ?? []), ...dia];
  return { nome: `${partes.join('-')}.json`, tipo: 'application/json', conteudo };
}

/**
 * Lê um arquivo de progresso.
 * @throws Error com a mensagem para a pessoa.
 */
export async function lerArquivoDeProgresso(
  arquivo: Blob,
  buscarBase: BuscarBase,
): Promise<Caderno> {
  try {
    if (arquivo.size > MAIOR_ARQUIVO.progresso) {
      const limite = escreverTamanho(MAIOR_ARQUIVO.progresso);
      throw new Error(`tem mais de ${limite}: é grande demais para um progresso.`);
    }
    const bytes = await arquivo.arrayBuffer().catch(() => {
      throw new Error('não pôde ser lido. Ele é uma pasta, ou saiu do lugar?');
    });
    return await lerCaderno(decodificarTexto(new Uint8Array(bytes), '', CONSELHO), buscarBase);
  } catch (erro) {
    const doTexto = erro instanceof ErroDeArquivo ? erro.problemas[0]?.mensagem : undefined;
    throw new Error(doTexto ?? `Este arquivo ${(erro as Error).message}`, { cause: erro });
  }
}

/** Um arquivo pronto para baixar. */
export interface ParaBaixar {
  readonly nome: string;
  readonly tipo: string;
  readonly conteudo: string | Uint8Array<ArrayBuffer>;
}
