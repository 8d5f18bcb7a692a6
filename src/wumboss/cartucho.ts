import type { ContainerModule } from 'inversify';
import { ajustesDe, opcoesDe } from '../../controller/wumboss/ajustes';
import { formatoDaSala } from '../../controller/wumboss/formatoDaSala';
import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Peca } from '../../model/wumboss/Peca';
import type { Planta } from '../../model/wumboss/Planta';
import type { Submundo } from '../../model/wumboss/Submundo';
import type { Cartucho } from '../fliperama/Cartucho';
import { CATALOGO } from '../tokens';
import { conferirOpcoes } from '../../controller/wumboss/conferirOpcoes';
import { carregarCatalogo } from './conteudo';
import { MODOS, TODOS_OS_MODOS } from './Modo';
import { moduloDoSubmundo } from './moduloDoSubmundo';

/** Cada arquivo desta pasta exporta um `modulo`, que entra em toda partida. */
const EXTENSOES = import.meta.glob<ContainerModule>('./extensoes/*.ts', {
  eager: true,
  import: 'modulo',
});

/** O Submundo de Wumboss. */
export const cartucho: Cartucho<Submundo, Planta> = {
  id: 'wumboss',
  nome: 'O Submundo de Wumboss',
  opcoes: [
    { id: 'modo', nome: 'Modo', valores: MODOS, padrao: 'classico' },
    // Os heróis são os do catálogo de cada raiz, e por isso só `conferir` os conhece.
    { id: 'heroi', nome: 'Herói', valores: [] },
    { id: 'dificuldade', nome: 'Dificuldade', valores: MODOS.flatMap((modo) => modo.dificuldades) },
  ],
  formato: formatoDaSala(carregarCatalogo),

  conferir(escolhas, raiz, mapa) {
    const pedido = opcoesDe({ semente: '', escolhas, mapa });
    return ajustesDe(conferirOpcoes(pedido, raiz.get(CATALOGO), TODOS_OS_MODOS).opcoes).escolhas;
  },

  criar(ajustes, raiz) {
    const catalogo = raiz.get<Catalogo<Peca>>(CATALOGO);
    const { opcoes, modo } = conferirOpcoes(opcoesDe(ajustes), catalogo, TODOS_OS_MODOS);
    return [moduloDoSubmundo(opcoes, catalogo), modo.modulo, ...Object.values(EXTENSOES)];
  },
};
