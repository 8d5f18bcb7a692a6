import { decodificarTexto } from '../../../controller/arquivos/decodificarTexto';
import { escreverTamanho, MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { ErroDeArquivo } from '../../../model/nucleo/erros/ErroDeArquivo';
import type { Caderno } from '../caderno/Caderno';
import { lerCaderno } from './formato';
import type { BuscarBase } from './versao1/base';
import { apontarLugar } from '../../../controller/fliperama/reconhecerArquivo';

const CONSELHO = 'O arquivo de progresso tem um nome como progresso-ana-2026-03-09.json.';
const SE_E_UM_MAPA =
  'Se é uma sala, uma aventura, um mapa ou os ajustes de um jogo, solte-o sobre a página Jogar.';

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
  arquivo: Blob & { readonly name?: string },
  buscarBase: BuscarBase,
): Promise<Caderno> {
  const { name: nome = '' } = arquivo;
  let outroLugar: string | undefined;
  try {
    if (arquivo.size > MAIOR_ARQUIVO.progresso) {
      const limite = escreverTamanho(MAIOR_ARQUIVO.progresso);
      throw new Error(`tem mais de ${limite}: é grande demais para um progresso.`);
    }
    const bytes = await arquivo.arrayBuffer().catch(() => {
      throw new Error('não pôde ser lido. Ele é uma pasta, ou saiu do lugar?');
    });
    outroLugar = apontarLugar(nome, new Uint8Array(bytes), ['progresso']);
    return await lerCaderno(decodificarTexto(new Uint8Array(bytes), '', CONSELHO), buscarBase);
  } catch (erro) {
    const doTexto = erro instanceof ErroDeArquivo ? erro.problemas[0]?.mensagem : undefined;
    const causa = doTexto ?? `Este arquivo ${(erro as Error).message}`;
    // Reconhecer um mapa pediria o código de todos os jogos, que estas páginas não carregam.
    const talvezMapa = nome && !/\.json$/i.test(nome) ? ` ${SE_E_UM_MAPA}` : '';
    throw new Error(outroLugar ?? causa + talvezMapa, { cause: erro });
  }
}

/** Um arquivo pronto para baixar. */
export interface ParaBaixar {
  readonly nome: string;
  readonly tipo: string;
  readonly conteudo: string | Uint8Array<ArrayBuffer>;
}
