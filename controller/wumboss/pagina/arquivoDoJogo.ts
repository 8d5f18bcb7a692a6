import { lerBytes } from '../../arquivos/lerBytes';
import { MAIOR_ARQUIVO } from '../../arquivos/limites';
import { separarPalavras } from '../../palavras';

/** Um nome de arquivo que qualquer sistema aceita, seja qual for a semente. */
export function nomeDoArquivo(semente: string, turno: number): string {
  const simples = separarPalavras(semente)
    .join('-')
    .replace(/[^\w-]/g, '')
    .slice(0, 40);
  return `wumboss-${simples || 'partida'}-turno-${turno}.json`;
}

/** O texto de um arquivo que deveria ser um jogo salvo. */
export async function lerTexto(arquivo: File): Promise<string> {
  const { decodificarTexto } = await import('../../arquivos/decodificarTexto');
  const limite = MAIOR_ARQUIVO.jogoSalvo;
  const conselho =
    'Escolha o .json que o jogo criou. Uma sala, salva como CSV, ou uma aventura entra por "Abrir sala".';
  return decodificarTexto(await lerBytes(arquivo, limite), arquivo.name, conselho, limite);
}
