import Papa from 'papaparse';
import { lerPlanilha } from '../../controller/arquivos/lerPlanilha';
import { recortarSala } from '../../controller/arquivos/recortarSala';
import { Revisao } from '../../controller/arquivos/Revisao';
import { ErroDeArquivo } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Linhas } from './Mapa';
import { linhaDeTitulo } from './titulos';

const emCsv = (fileiras: string[][]): string => `${Papa.unparse(fileiras, { newline: '\n' })}\n`;

/** O texto do CSV de uma sala. Com um nome, leva o título e o tamanho, como as de `data/salas/`. */
export function escreverSala(linhas: Linhas, nome?: string): string {
  const desenho = emCsv(linhas.map((linha) => linha.split('')));
  if (nome === undefined) return desenho;
  const corpo = emCsv([[`${linhas[0]?.length}`, `${linhas.length}`]]) + desenho;
  const simples = emCsv([[nome]]) + corpo;
  return voltaIgual(nome, simples) ? simples : linhaDeTitulo(nome) + corpo;
}

/** O leitor tomaria "12" pelo tamanho e "P,P" pelo desenho; uma planilha, "=1+1" por uma fórmula. */
function voltaIgual(nome: string, texto: string): boolean {
  const revisao = new Revisao('');
  try {
    recortarSala(lerPlanilha(texto, revisao), revisao);
    return revisao.titulo === nome && !/^<|(^|[;,]\s*)[=+@-]/.test(nome);
  } catch (erro) {
    if (erro instanceof ErroDeArquivo) return false;
    throw erro;
  }
}
