import { formatoDoTabuleiro as formato } from '../../controller/cobrinha/formatoDoTabuleiro';
import { opcoesDaCobrinha } from '../../controller/cobrinha/opcoesDaCobrinha';
import { mapasProntos } from '../../controller/fliperama/mapasProntos';
import { escolhido } from '../../controller/fliperama/OpcaoDoJogo';
import { verboMover } from '../../controller/fliperama/verbos';
import { Cobrinha } from '../../model/cobrinha/Cobrinha';
import type { Fruta } from '../../model/cobrinha/Fruta';
import { Pomar } from '../../model/cobrinha/Pomar';
import { VELOCIDADES } from '../../model/cobrinha/RegrasDaCobrinha';
import type { Tabuleiro } from '../../model/cobrinha/Tabuleiro';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { cobrinhaEmTexto } from '../../view/cobrinha/texto/cobrinhaEmTexto';
import { descobrirEntidades, type Arquivos } from '../descobrirEntidades';
import type { Cartucho } from '../fliperama/Cartucho';

const FRUTAS: Arquivos = import.meta.glob(
  ['../../model/cobrinha/entidades/**/*.ts', '!**/*.test.ts'],
  { eager: true },
);
const ARQUIVOS = import.meta.glob<string>('../../data/cobrinha/*.cobra', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const TABULEIROS = mapasProntos(ARQUIVOS, formato).map((pronto) => ({
  ...pronto,
  id: pronto.base,
}));

/** A Cobrinha. */
export const cartucho: Cartucho<Cobrinha, Tabuleiro> = {
  id: 'cobrinha',
  nome: 'Cobrinha',
  opcoes: opcoesDaCobrinha(TABULEIROS),
  verbos: [verboMover('vira a cobra para norte, sul, leste ou oeste, no próximo tique')],
  formato,
  desenhar: cobrinhaEmTexto,
  criar({ semente, escolhas, mapa }) {
    const regras = {
      tabuleiro: mapa ?? escolhido(TABULEIROS, escolhas.tabuleiro).abrir(),
      passo: VELOCIDADES[Number(escolhas.velocidade) - 1] ?? VELOCIDADES[2],
      atravessa: escolhas.atravessar === 'sim',
    };
    return new Cobrinha(regras, new Pomar(descobrirEntidades<Fruta>(FRUTAS), new Sorteio(semente)));
  },
};
