import { Curandeira } from '../../../model/ervas/entidades/Curandeira';
import { Erva } from '../../../model/ervas/entidades/Erva';
import { Nuvem } from '../../../model/ervas/entidades/Nuvem';
import { Saida } from '../../../model/ervas/entidades/Saida';
import type { ErvasEPeste } from '../../../model/ervas/ErvasEPeste';
import type { Peca } from '../../../model/ervas/Peca';
import { DIRECOES } from '../../../model/grade/Direcao';
import { Catalogo } from '../../../model/nucleo/Catalogo';
import { comando } from '../../../model/nucleo/Comando';

/** As peças que vêm com o jogo. A lista é fixa, para que uma peça nova não mude os testes. */
export const PECAS = new Catalogo<Peca>([Curandeira, Erva, Nuvem, Saida]);

/** Joga um roteiro: cada letra é a inicial de uma direção, e cada `|`, um tique. */
export function jogar(jogo: ErvasEPeste, roteiro: string): void {
  for (const letra of roteiro) {
    const direcao = DIRECOES.find((nome) => nome.startsWith(letra));
    if (direcao) jogo.executar(comando('mover', direcao));
    else jogo.avancar();
  }
}
