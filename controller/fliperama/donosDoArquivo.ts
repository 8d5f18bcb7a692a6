import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import { Revisao } from '../arquivos/Revisao';
import { textoDoMapa } from '../arquivos/textoDoMapa';
import type { Formato } from './Formato';

/** Um texto ou uma planilha pode ser de qualquer jogo; as outras terminações são de um só. */
export const GENERICO = /\.(txt|csv|tsv)$/i;

/** Os jogos de que um arquivo pode ser, pela terminação do nome ou pelo que está escrito nele. */
export function donosDoArquivo<J extends { readonly formato: Formato }>(
  nome: string,
  bytes: Uint8Array,
  jogos: readonly J[],
): J[] {
  const peloNome = jogos.filter(({ formato }) =>
    formato.extensoes.some((extensao) => nome.toLowerCase().endsWith(extensao)),
  );
  if (peloNome.length === 1 && !GENERICO.test(nome)) return peloNome;

  const texto = lerSeDer(nome, bytes);
  const peloTexto = jogos.filter(({ formato }) => texto !== undefined && formato.reconhece(texto));
  const certo = peloTexto.find(({ formato }) => formato.inconfundivel);
  if (certo) return [certo];
  // Uma planilha que ninguém reconhece fica com quem abre planilhas. Um .txt, com ninguém.
  return peloTexto.length > 0 || /\.txt$/i.test(nome) ? peloTexto : peloNome;
}

function lerSeDer(nome: string, bytes: Uint8Array): string | undefined {
  try {
    return textoDoMapa(bytes, new Revisao(nome));
  } catch (erro) {
    if (erro instanceof ErroDeArquivo) return undefined;
    throw erro;
  }
}
