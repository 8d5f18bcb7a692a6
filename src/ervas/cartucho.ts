import { formatoDoJardim } from '../../controller/ervas/formatoDoJardim';
import { escolhido } from '../../controller/fliperama/OpcaoDoJogo';
import { verboMover } from '../../controller/fliperama/verbos';
import { ErvasEPeste } from '../../model/ervas/ErvasEPeste';
import type { Mapa } from '../../model/ervas/Mapa';
import { jardimEmTexto, narrarJardim } from '../../view/ervas/texto/jardimEmTexto';
import type { Cartucho } from '../fliperama/Cartucho';
import { carregarPecas, FASES } from './conteudo';

const valores = FASES.map(({ id, nome }) => ({ id, nome: `${id}. ${nome}` }));

/** Ervas e Peste, para a página e para o terminal. */
export const cartucho: Cartucho<ErvasEPeste, Mapa> = {
  id: 'ervas',
  nome: 'Ervas e Peste',
  opcoes: [{ id: 'fase', nome: 'Fase', escolheOMapa: true, valores }],
  verbos: [verboMover('dá um passo para norte, sul, leste ou oeste, sem esperar pelo tique')],
  formato: formatoDoJardim(carregarPecas),
  desenhar: jardimEmTexto,
  narrar: narrarJardim,
  criar({ mapa, escolhas }) {
    if (mapa) return new ErvasEPeste(mapa, carregarPecas());
    const fase = escolhido(FASES, escolhas.fase);
    return new ErvasEPeste(fase.abrir(), carregarPecas(), fase);
  },
};
