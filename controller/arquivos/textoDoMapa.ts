import { COMO_SALVAR, conferirTexto } from './conferirTexto';
import { decodificarTexto } from './decodificarTexto';
import { MAIOR_ARQUIVO } from './limites';
import type { Revisao } from './Revisao';

/** O texto de uma sala ou de um mapa, em qualquer codificação comum. Lança `ErroDeArquivo`. */
export function textoDoMapa(conteudo: string | Uint8Array, revisao: Revisao): string {
  const texto =
    typeof conteudo === 'string'
      ? conteudo
      : decodificarTexto(conteudo, revisao.arquivo, COMO_SALVAR, MAIOR_ARQUIVO.mapa);
  return conferirTexto(texto, revisao);
}
