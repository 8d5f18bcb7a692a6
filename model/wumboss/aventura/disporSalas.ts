import { mesmaPosicao, vizinha, vizinhas } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { SalaDaAventura } from '../Aventura';
import { portasDe } from './portas';

/** O lugar de cada sala na planta da caverna, pelo nome: atrás de uma porta a leste, fica a leste. */
export function disporSalas(salas: readonly SalaDaAventura[]): Map<string, Posicao> {
  const lugares = new Map<string, Posicao>();
  for (const primeira of salas) {
    if (lugares.has(primeira.nome)) continue;
    lugares.set(primeira.nome, vagaPertoDe({ x: 0, y: 0 }, lugares));
    const fila = [primeira];
    for (const sala of fila) {
      const aqui = lugares.get(sala.nome) ?? { x: 0, y: 0 };
      for (const { para, lado } of portasDe(sala)) {
        const outra = salas.find(({ nome }) => nome === para);
        if (!outra || lugares.has(para)) continue;
        lugares.set(para, vagaPertoDe(vizinha(aqui, lado), lugares));
        fila.push(outra);
      }
    }
  }
  return lugares;
}

/** Duas portas na mesma parede pedem o mesmo lugar: a segunda sala fica no mais próximo. */
function vagaPertoDe(pedido: Posicao, lugares: ReadonlyMap<string, Posicao>): Posicao {
  const ocupados = [...lugares.values()];
  const fila = [pedido];
  for (const lugar of fila) {
    if (!ocupados.some((outro) => mesmaPosicao(lugar, outro))) return lugar;
    fila.push(...vizinhas(lugar).filter((um) => !fila.some((outro) => mesmaPosicao(um, outro))));
  }
  return pedido;
}
