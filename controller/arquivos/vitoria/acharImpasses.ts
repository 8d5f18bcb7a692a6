import { alcancaveis } from '../../../model/grade/caminhos';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Peca } from '../../../model/wumboss/Peca';
import type { Personagem } from '../../../model/wumboss/Personagem';
import { MARCAS, type Planta } from '../../../model/wumboss/Planta';
import { Vistoria } from './Vistoria';

/** Uma razão por que uma sala, jogada sozinha, não pode ser vencida. */
export interface Impasse {
  /** A casa culpada. O que falta à sala inteira fica no primeiro canto. */
  readonly casa: Posicao;
  /** A causa, e como consertar. */
  readonly causa: string;
}

/** O que impede a vitória em uma sala avulsa. Se dá para vencer, a lista vem vazia. */
export function acharImpasses(planta: Planta, catalogo: Catalogo<Peca>): Impasse[] {
  const vistoria = new Vistoria(planta, catalogo);
  if (vistoria.daParaVencer()) return [];
  const { sala, caverna } = vistoria.jogo;
  const { hostis: inimigos, saidas } = sala;

  const culpar = (inimigo: Personagem, porque: string): Impasse => {
    const { posicao, defesaTotal } = inimigo;
    const sorteado = planta.linhas[posicao.y]?.[posicao.x] === MARCAS.inimigo;
    const quem = sorteado ? 'o inimigo sorteado' : inimigo.nomeComArtigo;
    const obstaculo = vistoria.arsenal.durosDemais.has(inimigo)
      ? `nenhum golpe passa de sua defesa, que é ${defesaTotal}. Ponha no caminho do herói uma arma mais forte (com munição, se ela usa) ou um elixir.`
      : 'nem os passos nem as armas do herói chegam até aqui. Abra um caminho.';
    return { casa: posicao, causa: `${porque} derrotar ${quem}, mas ${obstaculo}` };
  };

  if (saidas.length === 0) {
    if (inimigos.length > 0) return inimigos.map((um) => culpar(um, 'sem saída, é preciso'));
    const causa = 'a sala não tem saída nem inimigos. Ponha um ">" ou um inimigo.';
    return [{ casa: { x: 0, y: 0 }, causa }];
  }

  const comGradesAbertas = alcancaveis(sala.celulas, caverna.inicio, (casa) => {
    const { terreno } = sala.celula(casa);
    return vistoria.jogo.impedimento(terreno) === undefined || terreno.tipo === saidas[0]?.tipo;
  });
  const terrenos = new Set(comGradesAbertas.map((casa) => sala.celula(casa).terreno));
  const guardioes = inimigos.filter(({ guardaASaida }) => guardaASaida);
  if (guardioes.length > 0 && saidas.some((saida) => terrenos.has(saida))) {
    return guardioes.map((guardiao) => culpar(guardiao, 'para abrir a saída é preciso'));
  }
  const causa = 'o herói não chega a esta saída. Abra um caminho até ela.';
  return saidas.map(({ posicao }) => ({ casa: posicao, causa }));
}
