import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Peca } from '../../model/wumboss/Peca';
import type { Planta } from '../../model/wumboss/Planta';
import { conferirMedidas } from './conferirMedidas';
import { conferirTexto } from './conferirTexto';
import { Legenda } from './Legenda';
import { lerPlanilha, type Fileira } from './lerPlanilha';
import { montarPlanta } from './montarPlanta';
import { recortarSala } from './recortarSala';
import { Revisao } from './Revisao';

const MAIOR_NOME = 60;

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

/** O nome do que acaba de ser lido: o título ou, sem ele, o que diz o nome do arquivo. */
export function nomeDoMapa({ titulo, arquivo }: Revisao): string {
  return arrumarNome(titulo ?? nomeDoArquivo(arquivo));
}

/** De `salas/toca-do-orc.csv`, ou do segundo download, `toca-do-orc (1).csv`, tira `Toca do orc`. */
export function nomeDoArquivo(arquivo: string): string {
  const base = arquivo.split(/[\\/]/).at(-1) ?? '';
  const nome = base
    .replace(/( \(\d+\))?\.\w+$/, '')
    .replace(/[-_]/g, ' ')
    .trim();
  return nome.charAt(0).toUpperCase() + nome.slice(1);
}

/** O nome vai para a tela: tem de caber em uma linha, sem códigos que o terminal obedeceria. */
export function arrumarNome(texto: string): string {
  const letras = [...texto.replace(/[\p{Control}\s]+/gu, ' ').trim()];
  if (letras.length > MAIOR_NOME) return `${letras.slice(0, MAIOR_NOME - 1).join('')}…`;
  return letras.join('') || 'Sala sem nome';
}
