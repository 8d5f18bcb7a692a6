import type { Comando } from '../../nucleo/Comando';
import { JogadaRecusada } from '../../nucleo/erros/JogadaRecusada';
import type { Acao } from '../Acao';
import type { Submundo } from '../Submundo';
import { passarTurno } from './turno';

/** Entrega o comando à ação do seu verbo, cobra os turnos dela e diz se algo mudou. */
export function jogar({ verbo, argumentos }: Comando, jogo: Submundo): boolean {
  const acao = jogo.repertorio.achar(verbo);
  if (!acao.soConsulta && jogo.situacao !== 'jogando') {
    throw new JogadaRecusada('Esta partida já acabou. Para jogar de novo, use "recomecar".');
  }
  if (!acao.soConsulta && jogo.heroi.paralisada) {
    jogo.narrar('Você não consegue se mexer, e perde a vez.');
    passarTurno(jogo);
    return true;
  }

  const valores: unknown[] = [];
  const restantes = [...argumentos];
  for (const parametro of acao.parametros) {
    valores.push(parametro.resolver(restantes, jogo, valores));
  }
  const { heroi, vigia } = jogo;
  const [posicao, luz] = [heroi.posicao, heroi.bonusDe('visao')];
  const turnos = cumprir(acao, valores, jogo);
  if (acao.soConsulta) {
    for (const erro of vigia.recolher()) jogo.anunciar('falhou', { erro });
    return false;
  }

  for (let i = 0; i < turnos && (i === 0 || jogo.situacao === 'jogando'); i++) passarTurno(jogo);
  if (turnos > 0) return true;
  // Sem um turno, ninguém olha em volta, a não ser que a jogada tenha mudado o que se vê.
  vigia.tentar(heroi, 'visao', () => {
    if (heroi.posicao !== posicao || heroi.bonusDe('visao') !== luz) jogo.visao.atualizar();
  });
  return true;
}

/** Executa a ação, e devolve os turnos que ela gastou. Um defeito nela não para a partida. */
function cumprir(acao: Acao, valores: readonly unknown[], jogo: Submundo): number {
  const autor = { ficha: { id: acao.verbo, nome: acao.constructor.name, emoji: '❗' } };
  const turnos = jogo.vigia.tentar(autor, 'executar', () => {
    acao.executar(jogo, ...valores);
    return acao.turnosCom(...valores);
  });
  return turnos ?? acao.turnos;
}
