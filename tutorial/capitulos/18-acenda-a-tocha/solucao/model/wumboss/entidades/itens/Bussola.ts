import { caminhoAteAchar } from '../../../grade/caminhos';
import type { Direcao } from '../../../grade/Direcao';
import { direcaoEntre } from '../../../grade/posicoes';
import type { Ficha } from '../../../nucleo/Ficha';
import type { Posicao } from '../../../nucleo/Posicao';
import { Item } from '../../Item';
import type { Sala } from '../../Sala';
import type { Submundo } from '../../Submundo';
import type { Heroi } from '../herois/Heroi';

/** Para onde dar o primeiro passo até o item mais próximo. Não muda nada na sala. */
function apontar(sala: Sala, origem: Posicao): Direcao | undefined {
  const aberta = (casa: Posicao): boolean => !sala.celula(casa).terreno.solido;
  const temItem = (casa: Posicao): boolean => sala.celula(casa).itens.length > 0;
  const passo = caminhoAteAchar(sala.celulas, origem, aberta, temItem)?.[0];
  return passo && direcaoEntre(origem, passo);
}

/** Não liga para o norte: só se interessa por tesouros. */
export class Bussola extends Item {
  static readonly ficha: Ficha = {
    id: 'bussola',
    nome: 'Bússola',
    artigo: 'a',
    descricao: 'Aponta o caminho para o item mais próximo.',
    simbolo: 'j',
    emoji: '🧭',
  };

  override readonly verbo = 'usar';

  override usar(heroi: Heroi, jogo: Submundo): void {
    const direcao = apontar(jogo.sala, heroi.posicao);
    jogo.narrar(direcao ? `A agulha aponta para o ${direcao}.` : 'A agulha gira sem parar.');
  }
}
