import { ContainerModule, type Container, type ContainerModuleLoadOptions } from 'inversify';
import type { JogoSalvo } from '../../controller/wumboss/salvamento/JogoSalvo';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { porEstaticos, semDeixarRastro } from '../../model/wumboss/memoria/estaticos';
import type { Peca } from '../../model/wumboss/Peca';
import type { Submundo } from '../../model/wumboss/Submundo';
import { CATALOGO } from '../tokens';
import { MesaSemTela } from './MesaSemTela';

/** Faz a mesa começar como o jogo salvo começou, com os campos `static` que havia então. */
export function comecarComo(salvo: JogoSalvo, { rebind }: ContainerModuleLoadOptions): void {
  // O sorteio é a primeira coisa que uma partida cria.
  rebind(Sorteio).toResolvedValue(
    (catalogo: Catalogo<Peca>) => {
      porEstaticos(catalogo, salvo.estaticos ?? {});
      return new Sorteio(salvo.opcoes.semente);
    },
    [CATALOGO],
  );
}

/** Dá à tarefa o turno 0 de um jogo salvo, sem deixar rastro. Se ele não pode ser montado, nada. */
export function emRascunho<T>(
  raiz: Container,
  salvo: JogoSalvo,
  tarefa: (jogo: Submundo) => T,
): T | undefined {
  const modulo = new ContainerModule((ligacoes) => comecarComo(salvo, ligacoes));
  return semDeixarRastro(raiz.get<Catalogo<Peca>>(CATALOGO), () => {
    try {
      return tarefa(new MesaSemTela(raiz, salvo.opcoes, modulo).partida.jogo);
    } catch (erro) {
      if (erro instanceof ErroDoJogo) return undefined;
      throw erro;
    }
  });
}
