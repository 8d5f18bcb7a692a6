import type { Sala } from '../../model/wumboss/Sala';
import { palavrasDe, type Cenario } from '../arquivos/lerCenario';

/**
 * O cenário de uma sala: o da primeira palavra do nome que algum deles conheça ou, se não há
 * nenhuma, o da vez. Como nada é sorteado nem guardado, a mesma sala tem sempre a mesma cara.
 */
export function escolherCenario(
  { nome, numero }: Pick<Sala, 'nome' | 'numero'>,
  cenarios: readonly Cenario[],
): Cenario {
  const pedidos = palavrasDe(nome).flatMap((palavra) =>
    cenarios.filter(({ palavras }) => palavras.includes(palavra)),
  );
  const cenario = pedidos[0] ?? cenarios[(numero - 1) % cenarios.length];
  if (!cenario) throw new Error('A pasta data/cenarios/ precisa de pelo menos um cenário.');
  return cenario;
}
