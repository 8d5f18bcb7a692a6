import type { Posicao } from '../../../nucleo/Posicao';
import type { Passagem } from '../../entidades/terrenos/Passagem';
import type { Item } from '../../Item';
import type { Sala } from '../../Sala';
import { Distancias } from '../Distancias';
import type { Ensaio } from '../Ensaio';
import { ehPeca } from '../jornada/pecas';
import { Missao } from '../Missao';
import { portaRumoA } from '../rotas';
import { VALE_A_VIAGEM, valorDoItem } from '../valores';
import { ehVencivel } from './alvos';
import { esconderijos, fronteira } from './imaginarJogo';
import { cumprir, type Meta } from './Meta';
import { metasDaAventura } from './metasDaAventura';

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
    if (lugar) yield cumprir(new Missao(jogo, [], [], lugar), finalidade, ensaio);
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

  const alvos = sala.hostis.filter((inimigo) => ehVencivel(inimigo, jogo));
  const [alvo] = alvos;
  const abertas = sala.saidas.filter((saida) => !jogo.impedimento(saida));
  const temTesouro = ({ itens }: Sala): boolean =>
    itens.some((item) => valorDoItem(item, ensaio) >= VALE_A_VIAGEM);

  yield* ir(
    abertas.map(({ posicao }) => posicao),
    todas,
    'chegar à Saída',
  );
  if (alvo) yield cumprir(new Missao(jogo, [], alvos), `enfrentar ${alvo.nomeComArtigo}`, ensaio);
  yield* pegar(1, seguras);
  yield* ir(fronteira(sala, jogo), seguras, 'ver o resto da sala');
  yield* pegar(VALE_A_VIAGEM, todas);
  const { enredo, salas } = jogo.caverna;
  if (enredo || sala.celulas.valores.some(ehPeca)) yield* metasDaAventura(ensaio);
  if (sala.saidas.length > abertas.length || (!enredo && salas.length === 1)) {
    yield* ir(esconderijos(jogo), seguras, 'achar quem falta derrotar');
  }
  if (enredo) return;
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
