import { NIVEIS } from '../../model/espaco/computador/niveis';
import type { Elenco } from '../../model/espaco/Elenco';
import type { OpcaoDoJogo } from '../fliperama/OpcaoDoJogo';

/** O que se escolhe antes de jogar Gatos no Espaço. */
export function opcoesDoEspaco(elenco: Elenco): OpcaoDoJogo[] {
  const niveis = Object.entries(NIVEIS).map(([id, { nome }]) => ({
    id,
    nome: `Computador ${nome}`,
  }));
  return [
    { id: 'rival', nome: 'Rival', valores: [{ id: 'pessoa', nome: 'Outra pessoa' }, ...niveis] },
    ...[1, 2].map((jogador) => ({
      id: `gato${jogador}`,
      nome: `Gato do jogador ${jogador}`,
      valores: elenco.gatos.map(({ ficha }) => ficha),
      padrao: elenco.gatoDe(jogador).tipo,
      oculta: true,
    })),
  ];
}
