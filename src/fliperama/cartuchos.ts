import { Revisao } from '../../controller/arquivos/Revisao';
import { textoDoMapa } from '../../controller/fliperama/Formato';
import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Cartucho } from './Cartucho';

/** Os jogos em tempo real. Uma pasta de `src/` com um `cartucho.ts` já é um deles. */
export const CARTUCHOS: readonly Cartucho[] = Object.values(
  import.meta.glob<Cartucho>('../*/cartucho.ts', { eager: true, import: 'cartucho' }),
);

/** Como terminam os nomes das salas e dos jogos salvos do Wumboss. */
export const DO_WUMBOSS = /\.(csv|tsv|json)$/i;

/** Os jogos de que um arquivo pode ser: o dono da terminação ou, sem um, os que reconhecem o texto. */
export function donosDoArquivo(nome: string, bytes: Uint8Array): Cartucho[] {
  const peloNome = CARTUCHOS.filter(({ formato }) =>
    formato.extensoes.some((extensao) => nome.toLowerCase().endsWith(extensao)),
  );
  // Um .txt pode ser qualquer coisa; as outras terminações são de um jogo só.
  const generico = /\.txt$/i.test(nome);
  if (peloNome.length === 1 && !generico) return peloNome;
  if (DO_WUMBOSS.test(nome)) return [];
  try {
    const texto = textoDoMapa(bytes, new Revisao(nome));
    return CARTUCHOS.filter(({ formato }) => formato.reconhece(texto));
  } catch (erro) {
    if (erro instanceof ErroDeArquivo) return [];
    throw erro;
  }
}
