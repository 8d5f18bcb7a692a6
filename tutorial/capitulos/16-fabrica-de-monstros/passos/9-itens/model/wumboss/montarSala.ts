import { Grade } from '../grade/Grade';
import type { Posicao } from '../nucleo/Posicao';
import { Celula } from './Celula';
import { Chao } from './entidades/terrenos/Chao';
import { Parede } from './entidades/terrenos/Parede';
import { Saida } from './entidades/terrenos/Saida';
import { Veneno } from './entidades/terrenos/Veneno';
import type { FabricaDeEntidade } from './fabricas/FabricaDeEntidade';
import type { Peca } from './Peca';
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
  const peca = criarPorSimbolo(simbolo, fabrica);
  if (peca?.categoria === 'terreno') return new Celula(posicao, peca);

  const celula = new Celula(posicao, new Chao());
  if (peca) peca.posicao = posicao;
  if (peca?.categoria === 'inimigo') celula.criatura = peca;
  if (peca?.categoria === 'item') celula.itens = [peca];
  return celula;
}

function criarPorSimbolo(simbolo: string, fabrica: FabricaDeEntidade): Peca | undefined {
  switch (simbolo) {
    case 'P':
      return new Parede();
    case '>':
      return new Saida();
    case 'V':
      return new Veneno();
    default:
      return fabrica.criarPorSimbolo(simbolo);
  }
}
