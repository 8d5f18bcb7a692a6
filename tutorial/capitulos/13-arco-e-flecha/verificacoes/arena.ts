// Monta salas pequenas, só para as verificações, e joga nelas com um teclado de mentira.
import { expect } from 'vitest';
import { Teclado } from '../controller/wumboss/entrada/Teclado';
import { Partida } from '../model/nucleo/Partida';
import { Heroi } from '../model/wumboss/entidades/herois/Heroi';
import type { Item } from '../model/wumboss/Item';
import { montarSala } from '../model/wumboss/montarSala';
import { Submundo } from '../model/wumboss/Submundo';

const CODIGOS: Record<string, string> = {
  '→': 'ArrowRight',
  '←': 'ArrowLeft',
  '.': 'Space',
  f: 'KeyF',
};

interface Arena {
  readonly jogo: Submundo;
  readonly heroi: Heroi;
  /** Aperta uma tecla para cada caractere. O ponto é a barra de espaço. */
  teclar(teclas: string): void;
}

/** Um corredor entre paredes. O herói começa na primeira casa, de mochila vazia. */
export function corredor(casas: string): Arena {
  const muro = 'P'.repeat(casas.length + 2);
  const heroi = new Heroi();
  const jogo = new Submundo(montarSala([muro, `P${casas}P`, muro]), heroi);
  let ouvir: (evento: KeyboardEvent) => void = () => {};
  const janela = {
    ouvirTeclas(ouvinte: typeof ouvir): () => void {
      ouvir = ouvinte;
      return () => {};
    },
  };
  new Teclado(janela, new Partida(jogo));

  const teclar = (teclas: string): void => {
    for (const key of teclas) {
      ouvir({ key, code: CODIGOS[key] ?? `Digit${key}`, preventDefault() {} } as KeyboardEvent);
    }
  };
  return { jogo, heroi, teclar };
}

/** O item que `montarSala` cria para uma letra. */
export function item(simbolo: string, passo: number): Item {
  const [criado] = corredor(`_${simbolo}`).jogo.sala.itens;
  const dica = `A letra "${simbolo}" não vira um item em montarSala.ts. Veja o passo ${passo}.`;
  expect(criado, dica).toBeDefined();
  return criado as Item;
}
