import { Revisao } from '../../controller/arquivos/Revisao';
import { textoDoMapa } from '../../controller/arquivos/textoDoMapa';
import { PAREDES } from '../../controller/wumboss/formatoDaSala';
import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Cartucho } from './Cartucho';

/** Os jogos em tempo real. Uma pasta de `src/` com um `cartucho.ts` já é um deles. */
export const CARTUCHOS: readonly Cartucho[] = Object.values(
  import.meta.glob<Cartucho>(['../*/cartucho.ts', '!../wumboss/*'], {
    eager: true,
    import: 'cartucho',
  }),
);

/** Diz se um arquivo que nenhum outro jogo reconheceu deve ser uma sala do Wumboss. */
export function pareceSala(nome: string, texto: string): boolean {
  return /\.[ct]sv$/i.test(nome) || PAREDES.test(texto);
}

/** Os jogos de que um arquivo pode ser: o dono da terminação ou, sem um, os que reconhecem o texto. */
export function donosDoArquivo(nome: string, bytes: Uint8Array): Cartucho[] {
  const peloNome = CARTUCHOS.filter(({ formato }) =>
    formato.extensoes.some((extensao) => nome.toLowerCase().endsWith(extensao)),
  );
  // Um .txt ou um .csv pode ser qualquer coisa; as outras terminações são de um jogo só.
  const generico = /\.txt$/i.test(nome);
  if (peloNome.length === 1 && !generico) return peloNome;
  try {
    const texto = textoDoMapa(bytes, new Revisao(nome));
    if (PAREDES.test(texto)) return [];
    return CARTUCHOS.filter(({ formato }) => formato.reconhece(texto));
  } catch (erro) {
    if (erro instanceof ErroDeArquivo) return [];
    throw erro;
  }
}
