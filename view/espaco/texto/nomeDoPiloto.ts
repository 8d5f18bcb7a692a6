import type { Espaco } from '../../../model/espaco/Espaco';
import type { Jogador } from '../../../model/espaco/Jogador';

/** Como todas as telas chamam um jogador: pelo nome que o arquivo lhe deu, ou pelo do gato. */
export function nomeDoPiloto({ numero, nome, gato }: Jogador, { jogadores }: Espaco): string {
  if (nome !== `JOGADOR_${numero}`) return nome.replaceAll('_', ' ');
  const [um, dois] = jogadores;
  return um.gato === dois.gato ? `${gato.ficha.nome} ${numero}` : gato.ficha.nome;
}
