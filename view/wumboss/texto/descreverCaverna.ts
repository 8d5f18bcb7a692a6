import type { Sala } from '../../../model/wumboss/Sala';
import type { Submundo } from '../../../model/wumboss/Submundo';
import { listar } from '../../comum/texto/frases';

/** O minimapa em palavras: as salas conhecidas, a começar pela atual, e aonde leva cada porta. */
export function descreverCaverna(jogo: Submundo): string {
  const outras = jogo.visao.salas.filter((sala) => sala !== jogo.sala);
  return [jogo.sala, ...outras].map((sala) => descreverLigacoes(sala, jogo)).join('\n');
}

function descreverLigacoes(sala: Sala, jogo: Submundo): string {
  const { heroi, visao, caverna } = jogo;
  const nomear = ({ numero, visitada }: Sala): string => {
    if (visitada) return `sala ${numero}`;
    return heroi.temMapa ? `sala ${numero} (nova)` : 'sala nova';
  };
  const portas = sala.passagens
    .filter(({ posicao }) => heroi.temMapa || visao.conhece(posicao, sala))
    .map(({ lado, destino, trancada }) => {
      const aonde = trancada ? 'porta trancada' : nomear(caverna.sala(destino));
      return `${aonde} ${lado === 'norte' || lado === 'sul' ? 'ao' : 'a'} ${lado}`;
    });
  const nome = sala.visitada ? sala.nome : 'por visitar';
  const inicio = sala === jogo.sala ? 'Você está na sala' : 'Sala';
  return `${inicio} ${sala.numero}, ${nome}: ${listar(portas) || 'nenhuma porta conhecida'}.`;
}
