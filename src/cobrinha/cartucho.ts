import { Revisao } from '../../controller/arquivos/Revisao';
import { formatoDoTabuleiro } from '../../controller/cobrinha/formatoDoTabuleiro';
import { verboMover } from '../../controller/fliperama/verbos';
import { Cobrinha } from '../../model/cobrinha/Cobrinha';
import type { Fruta } from '../../model/cobrinha/Fruta';
import { Pomar } from '../../model/cobrinha/Pomar';
import { VELOCIDADES } from '../../model/cobrinha/RegrasDaCobrinha';
import type { Tabuleiro } from '../../model/cobrinha/Tabuleiro';
import { Sorteio } from '../../model/nucleo/Sorteio';
import { cobrinhaEmTexto } from '../../view/cobrinha/texto/cobrinhaEmTexto';
import { maiuscula } from '../../view/comum/texto/frases';
import { descobrirEntidades, type Arquivos } from '../descobrirEntidades';
import type { Cartucho } from '../fliperama/Cartucho';

const FRUTAS: Arquivos = import.meta.glob(
  ['../../model/cobrinha/entidades/**/*.ts', '!**/*.test.ts'],
  { eager: true },
);
const TABULEIROS = import.meta.glob<string>('../../data/cobrinha/*.cobra', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const NOMES_DAS_VELOCIDADES = ['Lesma', 'Jabuti', 'Cobra', 'Lebre', 'Raio'];

function lerTabuleiro(id = ''): Tabuleiro {
  const revisao = new Revisao(`data/cobrinha/${id}.cobra`);
  const tabuleiro = formatoDoTabuleiro.ler(TABULEIROS[`../../${revisao.arquivo}`] ?? '', revisao);
  revisao.concluir();
  return tabuleiro;
}

/** A Cobrinha. */
export const cartucho: Cartucho<Cobrinha, Tabuleiro> = {
  id: 'cobrinha',
  nome: 'Cobrinha',
  opcoes: [
    {
      id: 'velocidade',
      nome: 'Velocidade',
      valores: NOMES_DAS_VELOCIDADES.map((nome, i) => ({
        id: `${i + 1}`,
        nome: `${i + 1}: ${nome}`,
      })),
      padrao: '3',
    },
    {
      id: 'tabuleiro',
      nome: 'Tabuleiro',
      valores: Object.keys(TABULEIROS)
        .map((caminho) => caminho.replace(/.*\/|\.cobra$/g, ''))
        .map((id) => ({ id, nome: maiuscula(id) })),
      padrao: 'aberto',
      escolheOMapa: true,
    },
    {
      id: 'atravessar',
      nome: 'Bordas',
      valores: [
        { id: 'nao', nome: 'Com muro' },
        { id: 'sim', nome: 'Atravessar' },
      ],
    },
  ],
  verbos: [verboMover('vira a cobra para norte, sul, leste ou oeste, no próximo tique')],
  formato: formatoDoTabuleiro,
  desenhar: cobrinhaEmTexto,

  criar({ semente, escolhas, mapa }) {
    const regras = {
      tabuleiro: mapa ?? lerTabuleiro(escolhas.tabuleiro),
      passo: VELOCIDADES[Number(escolhas.velocidade) - 1] ?? VELOCIDADES[2],
      atravessa: escolhas.atravessar === 'sim',
    };
    return new Cobrinha(regras, new Pomar(descobrirEntidades<Fruta>(FRUTAS), new Sorteio(semente)));
  },
};
