import { Grade } from '../grade/Grade';
import type { Posicao } from '../nucleo/Posicao';
import { Celula } from './Celula';
import { Goblin } from './entidades/inimigos/Goblin';
import { Orc } from './entidades/inimigos/Orc';
import { Serpente } from './entidades/inimigos/Serpente';
import { Arco } from './entidades/itens/Arco';
import { Armadura } from './entidades/itens/Armadura';
import { Capacete } from './entidades/itens/Capacete';
import { Chave } from './entidades/itens/Chave';
import { Cogumelo } from './entidades/itens/Cogumelo';
import { Elixir } from './entidades/itens/Elixir';
import { Espada } from './entidades/itens/Espada';
import { Flecha } from './entidades/itens/Flecha';
import { Chao } from './entidades/terrenos/Chao';
import { Parede } from './entidades/terrenos/Parede';
import { Saida } from './entidades/terrenos/Saida';
import { Veneno } from './entidades/terrenos/Veneno';
import type { Peca } from './Peca';
import type { Planta } from './Planta';
import { Sala } from './Sala';

/** Transforma uma planta em uma sala, casa por casa. */
export function montarSala({ linhas }: Planta): Sala {
  const grade = new Grade(linhas[0]?.length ?? 0, linhas.length, (posicao) => {
    const simbolo = linhas[posicao.y]?.[posicao.x] ?? '_';
    return criarCelula(simbolo, posicao);
  });
  return new Sala(grade);
}

/** Se o símbolo não é de um terreno, a célula é de chão, com a entidade em cima. */
function criarCelula(simbolo: string, posicao: Posicao): Celula {
  const peca = criarPorSimbolo(simbolo);
  if (peca?.categoria === 'terreno') return new Celula(posicao, peca);

  const celula = new Celula(posicao, new Chao());
  if (peca) peca.posicao = posicao;
  if (peca?.categoria === 'inimigo') celula.criatura = peca;
  if (peca?.categoria === 'item') celula.itens = [peca];
  return celula;
}

function criarPorSimbolo(simbolo: string): Peca | undefined {
  switch (simbolo) {
    case 'g':
      return new Goblin();
    case 's':
      return new Serpente();
    case 'o':
      return new Orc();
    case 'k':
      return new Chave();
    case 'r':
      return new Armadura();
    case 'h':
      return new Capacete();
    case 'u':
      return new Cogumelo();
    case 'e':
      return new Espada();
    case 'a':
      return new Arco();
    case 'f':
      return new Flecha();
    case 'P':
      return new Parede();
    case '>':
      return new Saida();
    case 'V':
      return new Veneno();
    case 'p':
      return new Elixir();
    default:
      return undefined;
  }
}
