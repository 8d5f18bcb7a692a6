import type { Posicao } from '../../../nucleo/Posicao';
import type { Passagem } from '../../entidades/terrenos/Passagem';
import type { Personagem } from '../../Personagem';
import type { Item } from '../../Item';
import type { Sala } from '../../Sala';
import { Distancias } from '../Distancias';
import type { Ensaio } from '../Ensaio';
import { Missao } from '../Missao';
import { portaRumoA } from '../rotas';
import { VALE_A_VIAGEM, valorDoItem } from '../valores';
import { esconderijos, fronteira } from './imaginarJogo';

/** Algo que faz sentido tentar agora. */
export interface Meta {
  /** O que pedir ao planejador. */
  readonly missao: Missao;
  /** Completa a frase "é o caminho para...". */
  readonly finalidade: string;
}

/** O que o herói pode querer, do mais urgente ao menos. O ensaio deve ser de um jogo imaginado. */
export function* metas(ensaio: Ensaio): Generator<Meta> {
  const { jogo } = ensaio;
  const { sala, heroi } = jogo;
  const seguras = new Distancias(jogo, Infinity);
  const todas = new Distancias(jogo);

  /** Ir ao mais próximo dos lugares, se algum estiver ao alcance. */
  function* ir(
    lugares: readonly Posicao[],
    distancias: Distancias,
    finalidade: string,
  ): Generator<Meta> {
    const custo = (lugar: Posicao): number => distancias.entre(heroi.posicao, lugar);
    const [lugar] = lugares.filter((l) => custo(l) < Infinity).sort((a, b) => custo(a) - custo(b));
    if (lugar) yield { missao: new Missao(jogo, [], [], lugar), finalidade };
  }
  function* pegar(minimo: number, distancias: Distancias): Generator<Meta> {
    const custo = ({ posicao }: Item): number => distancias.entre(heroi.posicao, posicao);
    for (const item of sala.itens.sort((a, b) => custo(a) - custo(b))) {
      if (valorDoItem(item, ensaio) < minimo) continue;
      yield* ir([item.posicao], distancias, `pegar ${item.nomeComArtigo}`);
    }
  }
  function* viajar(
    serve: (outra: Sala) => boolean,
    comChave: boolean,
    finalidade: string,
  ): Generator<Meta> {
    const passa = (porta: Passagem): boolean =>
      porta.trancada ? comChave && !jogo.impedimento(porta) : true;
    const porta = portaRumoA(jogo, serve, passa);
    if (porta) yield* ir([porta.posicao], todas, finalidade);
  }

  const vencivel = (inimigo: Personagem): boolean => {
    const { danoCausado, recursos } = jogo.prever(inimigo);
    const fere = danoCausado > 0 || recursos.some(({ disponivel }) => disponivel);
    return fere || (inimigo.guardaASaida && heroi.mochila.some(({ reforco }) => reforco > 0));
  };
  const alvos = sala.hostis.filter(vencivel);
  const [alvo] = alvos;
  const abertas = sala.saidas.filter((saida) => !jogo.impedimento(saida));
  const temTesouro = ({ itens }: Sala): boolean =>
    itens.some((item) => valorDoItem(item, ensaio) >= VALE_A_VIAGEM);

  yield* ir(
    abertas.map(({ posicao }) => posicao),
    todas,
    'chegar à Saída',
  );
  if (alvo)
    yield { missao: new Missao(jogo, [], alvos), finalidade: `enfrentar ${alvo.nomeComArtigo}` };
  yield* pegar(1, seguras);
  yield* ir(fronteira(sala, jogo), seguras, 'ver o resto da sala');
  yield* pegar(VALE_A_VIAGEM, todas);
  if (sala.saidas.length > abertas.length || jogo.caverna.salas.length === 1) {
    yield* ir(esconderijos(jogo), seguras, 'achar quem falta derrotar');
  }
  yield* viajar(temTesouro, false, 'buscar um item que ficou em outra sala');
  yield* viajar(({ visitada }) => !visitada, false, 'chegar a uma sala nova');
  yield* viajar(
    (outra) => !outra.visitada || outra.saidas.length > 0,
    true,
    'chegar à sala do Wumboss',
  );
  yield* ir(fronteira(sala, jogo), todas, 'ver o resto da sala');
  yield* viajar(
    (outra) => fronteira(outra, jogo).length > 0,
    true,
    'terminar de explorar outra sala',
  );
}
