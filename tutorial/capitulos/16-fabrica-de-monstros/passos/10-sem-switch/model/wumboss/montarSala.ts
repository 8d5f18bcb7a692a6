import { Grade } from '../grade/Grade';
import type { Posicao } from '../nucleo/Posicao';
import { Celula } from './Celula';
import { Chao } from './entidades/terrenos/Chao';
import type { FabricaDeEntidade } from './fabricas/FabricaDeEntidade';
import type { Planta } from './Planta';
import { Sala } from './Sala';

/** Transforma uma planta em uma sala, casa por casa. */
export function montarSala({ linhas }: Planta, fabrica: FabricaDeEntidade): Sala {
  const grade = new Grade(linhas[0]?.length ?? 0, linhas.length, (posicao) => {
    const simbolo = linhas[posicao.y]?.[posicao.x] ?? '_';
    return criarCelula(simbolo, posicao, fabrica);
  });
  return new Sala(grade);
}

/** Se o símbolo não é de um terreno, a célula é de chão, com a entidade em cima. */
function criarCelula(simbolo: string, posicao: Posicao, fabrica: FabricaDeEntidade): Celula {
  const peca = fabrica.criarPorSimbolo(simbolo);
  if (peca?.categoria === 'terreno') return new Celula(posicao, peca);

  const celula = new Celula(posicao, new Chao());
  if (peca) peca.posicao = posicao;
  if (peca?.categoria === 'inimigo') celula.criatura = peca;
  if (peca?.categoria === 'item') celula.itens = [peca];
  return celula;
}
