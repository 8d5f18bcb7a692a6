import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Peca } from '../../model/wumboss/Peca';
import type { Planta } from '../../model/wumboss/Planta';
import { conferirMedidas } from './conferirMedidas';
import { conferirTexto } from './conferirTexto';
import { Legenda } from './Legenda';
import { lerPlanilha, type Fileira } from './lerPlanilha';
import { montarPlanta } from './montarPlanta';
import { nomeDoMapa } from './nomeDoMapa';
import { recortarSala } from './recortarSala';
import { Revisao } from './Revisao';

/** Uma sala que pôde ser lida. */
export interface SalaLida {
  /** A sala, como foi entendida. */
  readonly planta: Planta;
  /** O que foi aceito, mas merece ser corrigido. */
  readonly avisos: readonly Problema[];
}

/** Lê o texto de um arquivo de sala, ou lança um `ErroDeArquivo` com tudo o que há de errado. */
export function lerSala(texto: string, arquivo: string, catalogo: Catalogo<Peca>): SalaLida {
  const revisao = new Revisao(arquivo);
  return { planta: revisarSala(texto, catalogo, revisao), avisos: revisao.avisos };
}

/** Como {@link lerSala}, mas deixa os avisos na revisão, onde podem ser lidos mesmo que haja erros. */
export function revisarSala(texto: string, catalogo: Catalogo<Peca>, revisao: Revisao): Planta {
  return desenharSala(texto, catalogo, revisao).planta;
}

/** A planta de {@link revisarSala}, junto com o lugar de cada casa no arquivo. */
export function desenharSala(
  texto: string,
  catalogo: Catalogo<Peca>,
  revisao: Revisao,
): { planta: Planta; desenho: readonly Fileira[] } {
  const legenda = new Legenda(catalogo);
  const fileiras = lerPlanilha(conferirTexto(texto, revisao), revisao);
  const recorte = recortarSala(fileiras, revisao, (simbolo) => legenda.ehParede(simbolo));
  conferirMedidas(recorte, revisao);
  const { desenho } = recorte;
  return { planta: montarPlanta(nomeDoMapa(revisao), desenho, legenda, revisao), desenho };
}
