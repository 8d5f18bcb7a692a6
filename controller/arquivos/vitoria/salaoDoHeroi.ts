import { alcancaveis } from '../../../model/grade/caminhos';
import type { Celula } from '../../../model/wumboss/Celula';
import type { Submundo } from '../../../model/wumboss/Submundo';

/** As casas a que o herói chega, mais as que nenhuma rocha separa delas, como as de além da água. */
export function salaoDoHeroi({ heroi, sala }: Submundo, casas: readonly Celula[]): Set<Celula> {
  const alcancadas = new Set(casas);
  const semRocha = alcancaveis(sala.celulas, heroi.posicao, (casa) => {
    const celula = sala.celula(casa);
    return !celula.terreno.solido || alcancadas.has(celula);
  });
  return new Set([...casas, ...semRocha.map((casa) => sala.celula(casa))]);
}
