// Um comando novo: "contar"
// Exemplo de controller/Verbo: executar
// Vai em src/wumboss/extensoes/
import { ContainerModule } from 'inversify';
import { VERBO } from '../../controller/tokens';
import type { Verbo } from '../../controller/Verbo';
import { Partida } from '../../model/nucleo/Partida';
import type { PartidaDoSubmundo } from '../../model/wumboss/Submundo';

function verboContar(partida: PartidaDoSubmundo): Verbo {
  return {
    nome: 'contar',
    sinonimos: ['placar'],
    descricao: 'diz quantos inimigos você já derrotou',
    executar() {
      const texto = `Inimigos derrotados: ${partida.jogo.inimigosDerrotados}.`;
      partida.publicar('avisou', { texto });
    },
  };
}

/** Põe o verbo em toda partida. Ele passa a valer no console e no terminal, e entra na ajuda. */
export const modulo = new ContainerModule(({ bind }) => {
  bind(VERBO).toResolvedValue(verboContar, [Partida]);
});
