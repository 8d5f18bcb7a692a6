import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import type { Cartoes } from './telas';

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
