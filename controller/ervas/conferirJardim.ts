import { inundar } from '../../model/ervas/inundar';
import { PAREDE, type Mapa } from '../../model/ervas/Mapa';
import type { Papel } from '../../model/ervas/Peca';
import type { Lugar, Revisao } from '../arquivos/Revisao';
import type { Fileira } from '../fliperama/recortarDesenho';
import type { LegendaDasErvas } from './legendaDasErvas';
import { procurar, type Casa } from './recortarMapa';

/** Confere que o desenho é fechado por paredes. Um símbolo desconhecido já tem o seu erro. */
export function conferirBorda(
  desenho: readonly Fileira[],
  legenda: LegendaDasErvas,
  revisao: Revisao,
): void {
  const naBorda = (x: number, y: number): boolean =>
    y === 0 || y === desenho.length - 1 || x === 0 || x + 1 === desenho[y]?.letras.length;
  const buracos = procurar(
    desenho,
    (simbolo, x, y) => naBorda(x, y) && simbolo !== PAREDE && legenda.has(simbolo),
  );
  const conserto = `Cerque o mapa de paredes ("${PAREDE}").`;
  for (const casa of buracos) {
    revisao.erro(casa, `A borda está aberta: aqui há "${casa.simbolo}". ${conserto}`);
  }
}

/** As casas que um mapa não pode deixar de ter. */
export interface Essenciais {
  /** Onde a curandeira começa. */
  readonly inicio: Casa | undefined;
  /** Onde estão as ervas. */
  readonly ervas: readonly Casa[];
  /** Onde estão as saídas. */
  readonly saidas: readonly Casa[];
}

/** Confere que há um começo, uma erva e uma saída. O que falta é apontado em `canto`. */
export function conferirPecas(
  desenho: readonly Fileira[],
  canto: Lugar,
  legenda: LegendaDasErvas,
  revisao: Revisao,
): Essenciais {
  const exigir = (papel: Papel, falta: string): Casa[] => {
    const achadas = procurar(desenho, (simbolo) => legenda.get(simbolo)?.papel === papel);
    if (achadas.length === 0) revisao.erro(canto, falta);
    return achadas;
  };
  const [inicio, ...repetidos] = exigir('jogador', 'Falta o começo. Ponha um "P" no mapa.');
  const ervas = exigir('erva', 'Falta uma erva para colher. Ponha ao menos um "C" no mapa.');
  const saidas = exigir('saida', 'Falta a saída. Ponha um "E" no mapa.');

  for (const casa of repetidos) {
    const onde = `na linha ${inicio?.linha}, coluna ${inicio?.coluna}`;
    revisao.erro(casa, `Só pode haver um começo, e já há um "P" ${onde}. Apague um deles.`);
  }
  if (saidas[1]) {
    revisao.aviso(saidas[1], `O mapa tem ${saidas.length} saídas. Qualquer uma dá a vitória.`);
  }
  return { inicio, ervas, saidas };
}

/** Confere que se chega a todas as ervas e a uma saída. As nuvens não contam como obstáculo. */
export function conferirCaminhos(mapa: Mapa, essenciais: Essenciais, revisao: Revisao): void {
  const { inicio, ervas, saidas } = essenciais;
  if (!inicio) return;
  const alcanca = inundar(mapa, inicio);
  const conserto = 'Abra uma passagem nas paredes.';
  for (const erva of ervas.filter((casa) => !alcanca(casa))) {
    revisao.erro(erva, `Não há caminho do começo até esta erva. ${conserto}`);
  }
  if (saidas[0] && !saidas.some(alcanca)) {
    revisao.erro(saidas[0], `Não há caminho do começo até a saída. ${conserto}`);
  }
}
