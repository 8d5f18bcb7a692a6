import { pareceMapa } from '../../controller/ervas/pareceMapa';
import { revisarMapa } from '../../controller/ervas/revisarMapa';
import { verboMover } from '../../controller/fliperama/verbos';
import { ErvasEPeste } from '../../model/ervas/ErvasEPeste';
import type { Mapa } from '../../model/ervas/Mapa';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import { jardimEmTexto, narrarJardim } from '../../view/ervas/texto/jardimEmTexto';
import type { Cartucho } from '../fliperama/Cartucho';
import { carregarFases, carregarPecas } from './conteudo';

const fases = carregarFases();

/** Ervas e Peste, para a página e para o terminal. */
export const cartucho: Cartucho<ErvasEPeste, Mapa> = {
  id: 'ervas',
  nome: 'Ervas e Peste',
  opcoes: [
    {
      id: 'fase',
      nome: 'Fase',
      escolheOMapa: true,
      valores: fases.map(({ numero, nome }) => ({ id: `${numero}`, nome: `${numero}. ${nome}` })),
    },
  ],
  verbos: [verboMover('dá um passo para norte, sul, leste ou oeste, sem esperar pelo tique')],
  formato: {
    nome: 'mapa',
    extensoes: ['.ber'],
    ler: (texto, revisao) => revisarMapa(texto, carregarPecas(), revisao),
    linhas: (mapa) => mapa,
    reconhece: pareceMapa,
  },

  criar({ mapa, escolhas }) {
    const pecas = carregarPecas();
    if (mapa) return new ErvasEPeste(mapa, pecas);
    const fase = fases[Number(escolhas['fase']) - 1];
    if (!fase) throw new ErroDeOpcao('Essa fase não está em data/ervas/.');
    return new ErvasEPeste(fase.abrir(pecas), pecas, fase);
  },

  desenhar: jardimEmTexto,
  narrar: narrarJardim,
};
