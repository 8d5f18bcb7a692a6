import type { Catalogo } from '../../model/nucleo/Catalogo';
import { ErroDeArquivo, type Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Peca } from '../../model/wumboss/Peca';
import type { Planta } from '../../model/wumboss/Planta';
import { desenharSala } from './lerSala';
import { Revisao } from './Revisao';
import { textoDoMapa } from './textoDoMapa';
import { acharImpasses } from './vitoria/acharImpasses';

/** Tudo o que há a dizer sobre um arquivo de sala. */
export interface Laudo {
  /** A sala, se não houver erros. */
  readonly planta?: Planta;
  /** O que foi aceito, mas merece ser corrigido. */
  readonly avisos: readonly Problema[];
  /** O que impede o uso do arquivo. */
  readonly erros: readonly Problema[];
}

/** Confere um arquivo de sala. Em vez de lançar os erros, devolve-os junto com os avisos. */
export function validarSala(
  conteudo: string | Uint8Array,
  arquivo: string,
  catalogo: Catalogo<Peca>,
): Laudo {
  const revisao = new Revisao(arquivo);
  try {
    return { planta: conferirSala(conteudo, catalogo, revisao), avisos: revisao.avisos, erros: [] };
  } catch (erro) {
    if (!(erro instanceof ErroDeArquivo)) throw erro;
    return { avisos: revisao.avisos, erros: erro.problemas };
  }
}

/** Lê uma sala e, se ela não tem erros, avisa do que impede a vitória de quem a jogar sozinha. */
export function conferirSala(
  conteudo: string | Uint8Array,
  catalogo: Catalogo<Peca>,
  revisao: Revisao,
): Planta {
  const { planta, desenho } = desenharSala(textoDoMapa(conteudo, revisao), catalogo, revisao);
  for (const { casa, causa } of acharImpasses(planta, catalogo)) {
    const lugar = desenho[casa.y]?.[casa.x] ?? { linha: 1, coluna: 1 };
    revisao.aviso(lugar, `Não dá para vencer: ${causa}`);
  }
  return planta;
}
