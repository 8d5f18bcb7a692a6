import type { Personagem } from '../Personagem';
import type { Terreno } from '../Terreno';

/** Estende um fio de quem aciona, como uma alavanca, até um terreno, como um portão. */
export function ligar(origem: Terreno | Personagem, destino: Terreno): void {
  origem.ligacoes = [...origem.ligacoes, destino];
  destino.fiosQueChegam++;
}
