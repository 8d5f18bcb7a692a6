import { pareceAventura } from '../../controller/arquivos/aventura/pareceAventura';
import { decodificar } from '../../controller/arquivos/decodificarTexto';
import { Revisao } from '../../controller/arquivos/Revisao';
import { validarSala } from '../../controller/arquivos/validarSala';
import { lerMapa } from '../../controller/fliperama/Formato';
import { ErroDeArquivo, type Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Aventura } from '../../model/wumboss/Aventura';
import type { Cartucho } from '../../src/fliperama/Cartucho';
import { carregarCatalogo } from '../../src/wumboss/conteudo';
import { wumboss } from './jogos';

/** Tudo o que há a dizer sobre um arquivo de qualquer jogo. */
export interface Exame {
  /** O arquivo como foi entendido. Fica vazio se há erros. */
  readonly linhas: readonly string[];
  /** O que foi aceito, mas merece ser corrigido. */
  readonly avisos: readonly Problema[];
  /** O que impede o uso do arquivo. */
  readonly erros: readonly Problema[];
  /** O nome da sala, se é uma. */
  readonly sala?: string;
  /** A aventura, se é uma. */
  readonly aventura?: Aventura;
}

/** Confere um arquivo de um jogo. De uma sala ou aventura, confere também se dá para vencê-la. */
export function examinarArquivo(bytes: Uint8Array, arquivo: string, cartucho: Cartucho): Exame {
  if (cartucho.id === wumboss.id && !pareceAventura(decodificar(bytes), arquivo)) {
    const { planta, avisos, erros } = validarSala(bytes, arquivo, carregarCatalogo());
    return { linhas: planta?.linhas ?? [], avisos, erros, sala: planta?.nome };
  }
  const revisao = new Revisao(arquivo);
  try {
    const mapa = lerMapa(cartucho.formato, bytes, revisao);
    const exame = { linhas: cartucho.formato.linhas(mapa), avisos: revisao.avisos, erros: [] };
    return cartucho === wumboss ? { ...exame, aventura: mapa as Aventura } : exame;
  } catch (erro) {
    if (!(erro instanceof ErroDeArquivo)) throw erro;
    return { linhas: [], avisos: revisao.avisos, erros: erro.problemas };
  }
}
