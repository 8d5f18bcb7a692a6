// Um modo de uma sala só
// Exemplo de src/wumboss/Modo: modulo
// Vai em src/wumboss/modos/
import { ContainerModule } from 'inversify';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { Caverna } from '../../model/wumboss/Caverna';
import { FabricaDeCaverna } from '../../model/wumboss/fabricas/FabricaDeCaverna';
import { FabricaDeSala } from '../../model/wumboss/fabricas/FabricaDeSala';
import type { Modo } from '../../src/wumboss/Modo';

// Cada ? é um inimigo sorteado, e o ! é um item.
const ARENA = { nome: 'Arena', linhas: ['PPPPPPP', 'P@!__?P', 'P____?P', 'PPPPPPP'] };

/** Abra o jogo com `#jogo=wumboss&modo=treino` no fim do endereço. */
export const modo: Modo = {
  id: 'treino',
  nome: 'Treino',
  descricao: 'Uma sala, dois inimigos e um item.',
  dificuldades: [],
  escolheHeroi: false,
  modulo: new ContainerModule(({ bind }) => {
    bind(Caverna).toResolvedValue(
      (salas: FabricaDeSala, sorteio: Sorteio) =>
        new FabricaDeCaverna(salas, new Map(), sorteio).criarAvulsa(ARENA),
      [FabricaDeSala, Sorteio],
    );
  }),
};
