import type { Sessao } from './Sessao';
import type { Verbo } from './Verbo';

/** Os comandos que valem em qualquer jogo. */
export function verbosDaSessao(sessao: Sessao): Verbo[] {
  return [
    {
      nome: 'recomecar',
      sinonimos: ['reiniciar'],
      descricao: 'volta ao começo desta mesma partida',
      executar: () => sessao.recomecar(),
    },
    { nome: 'ajuda', sinonimos: ['?', 'help'], descricao: 'mostra esta lista' },
    { nome: 'sair', descricao: 'deixa a partida', executar: () => sessao.sair() },
  ];
}
