import { escreverTamanho, MAIOR_ARQUIVO } from './limites';
import type { Revisao } from './Revisao';

/** O que dizer a quem entrega uma planilha, um PDF ou uma foto no lugar de um mapa. */
export const COMO_SALVAR =
  'Desenhe em uma planilha, com um símbolo por célula, use Arquivo > Salvar como e escolha o tipo CSV.';

/** Uma planilha também pode ser salva como página da web ou como XML, que são texto. */
const MARCACAO = /^\s*<(\?xml|!doctype|html|svg xmlns)/i;

/** Devolve o mesmo texto, se ele pode ser o de um mapa. Senão, lança `ErroDeArquivo`. */
export function conferirTexto(texto: string, revisao: Revisao): string {
  const limite = MAIOR_ARQUIVO.mapa;
  const recusar = (causa: string): never =>
    revisao.desistir({ linha: 1, coluna: 1 }, `${causa} ${COMO_SALVAR}`);
  if (texto.length > limite) recusar(`O arquivo passa de ${escreverTamanho(limite)}.`);
  if (MARCACAO.test(texto)) recusar('Este arquivo é HTML, XML ou SVG, e não texto simples.');
  return texto;
}
