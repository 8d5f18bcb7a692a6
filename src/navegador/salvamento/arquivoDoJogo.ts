import { decodificarTexto } from '../../../controller/arquivos/decodificarTexto';
import { MAIOR_ARQUIVO } from '../../../controller/arquivos/limites';
import { separarPalavras } from '../../../controller/palavras';
import { ErroDoJogo } from '../../../model/nucleo/erros/ErroDoJogo';
import type { Cartoes } from '../../../view/comum/cartoes/Cartoes';
import { lerBytes } from '../../../controller/arquivos/lerBytes';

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
  const limite = MAIOR_ARQUIVO.jogoSalvo;
  const conselho =
    'Escolha o .json que o jogo criou. Uma sala se salva como CSV, e entra por "Abrir sala".';
  return decodificarTexto(await lerBytes(arquivo, limite), arquivo.name, conselho, limite);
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
