import type { OpcaoDoJogo, Valor } from '../fliperama/OpcaoDoJogo';

const VELOCIDADES = ['Lesma', 'Jabuti', 'Cobra', 'Lebre', 'Raio'];

/** O que se escolhe antes de jogar a Cobrinha. */
export function opcoesDaCobrinha(tabuleiros: readonly Valor[]): OpcaoDoJogo[] {
  const velocidades = VELOCIDADES.map((nome, i) => ({ id: `${i + 1}`, nome: `${i + 1}: ${nome}` }));
  const bordas = [
    { id: 'nao', nome: 'Com muro' },
    { id: 'sim', nome: 'Atravessar' },
  ];
  return [
    { id: 'velocidade', nome: 'Velocidade', valores: velocidades, padrao: '3' },
    {
      id: 'tabuleiro',
      nome: 'Tabuleiro',
      valores: tabuleiros,
      padrao: 'aberto',
      escolheOMapa: true,
    },
    { id: 'atravessar', nome: 'Bordas', valores: bordas },
  ];
}
