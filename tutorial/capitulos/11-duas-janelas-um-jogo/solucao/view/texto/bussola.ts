import { direcaoEntre, distancia } from '../../model/grade/posicoes';
import type { Submundo } from '../../model/wumboss/Submundo';

/** Diz para que lado fica a chave, e a que distância. */
export function bussola({ sala, heroi }: Submundo): string {
  const chave = sala.itens.find((item) => item.tipo === 'chave');
  if (!chave) return 'Agora, para a saída!';
  const direcao = direcaoEntre(heroi.posicao, chave.posicao);
  return `Chave: ${direcao}, distância ${distancia(heroi.posicao, chave.posicao)}.`;
}
