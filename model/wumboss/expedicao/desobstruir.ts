import { alcancaveis } from '../../grade/caminhos';
import { vizinhas } from '../../grade/posicoes';
import type { Posicao } from '../../nucleo/Posicao';
import type { Sala } from '../Sala';

/** Tira da sala o habitante sorteado para o meio de um corredor: nele, ninguém bate para passar. */
export function desobstruir(sala: Sala): void {
  const aberta = (casa: Posicao): boolean => {
    const celula = sala.celulas.em(casa);
    return celula !== undefined && !celula.terreno.solido && celula.criatura?.faccao !== 'neutra';
  };
  for (const neutro of sala.personagens.filter(({ faccao }) => faccao === 'neutra')) {
    const [umLado, ...outros] = vizinhas(neutro.posicao).filter(aberta);
    if (!umLado) continue;
    const ligadas = alcancaveis(sala.celulas, umLado, aberta).map((casa) => sala.celula(casa));
    if (!outros.every((casa) => ligadas.includes(sala.celula(casa)))) sala.retirar(neutro);
  }
}
