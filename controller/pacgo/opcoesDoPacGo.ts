import type { OpcaoDoJogo, Valor } from '../fliperama/OpcaoDoJogo';

const NIVEIS = [
  { id: 'facil', nome: 'Fácil' },
  { id: 'dificil', nome: 'Difícil' },
];
const JOGADORES = [
  { id: '1', nome: 'Um' },
  { id: '2', nome: 'Dois' },
];

/** O que se escolhe antes de jogar o PacGo. */
export function opcoesDoPacGo(labirintos: readonly Valor[]): OpcaoDoJogo[] {
  return [
    { id: 'labirinto', nome: 'Labirinto', valores: labirintos, escolheOMapa: true },
    { id: 'nivel', nome: 'Nível', valores: NIVEIS },
    { id: 'jogadores', nome: 'Jogadores', valores: JOGADORES },
  ];
}
