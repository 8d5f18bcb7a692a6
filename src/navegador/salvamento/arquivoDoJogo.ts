import { decodificarTexto } from '../../../controller/arquivos/decodificarTexto';
import { separarPalavras } from '../../../controller/palavras';
import { LIMITES } from '../../../controller/salvamento/JogoSalvo';
import { ErroDeSalvamento } from '../../../model/nucleo/erros/ErroDeSalvamento';
import { ErroDoJogo } from '../../../model/nucleo/erros/ErroDoJogo';
import type { Cartoes } from '../../../view/cartoes/Cartoes';
import { lerBytes } from '../arquivos';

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
  const bytes = await lerBytes(arquivo, LIMITES.caracteres);
  if (bytes.length > LIMITES.caracteres) {
    throw new ErroDeSalvamento('grande-demais', 'O arquivo é grande demais para um jogo salvo.');
  }
  return decodificarTexto(bytes, arquivo.name, 'Escolha o .json que o jogo criou ao salvar.');
}

/** Cumpre uma tarefa. Se ela for recusada, um cartão com este título diz por quê, e nada muda. */
export function tentar(cartoes: Cartoes, titulo: string, tarefa: () => void | Promise<void>): void {
  const explicar = (erro: unknown): void => {
    if (!(erro instanceof ErroDoJogo)) throw erro;
    cartoes.avisar(titulo, erro.message);
  };
  try {
    tarefa()?.catch(explicar);
  } catch (erro) {
    explicar(erro);
  }
}
