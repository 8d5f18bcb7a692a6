import { verboMover } from '../../controller/fliperama/verbos';
import { lerLabirinto } from '../../controller/pacgo/lerLabirinto';
import { pareceLabirinto } from '../../controller/pacgo/pareceLabirinto';
import { Sorteio } from '../../model/nucleo/Sorteio';
import type { Labirinto } from '../../model/pacgo/Labirinto';
import { PacGo } from '../../model/pacgo/PacGo';
import { desenharEmTexto } from '../../view/pacgo/texto/desenharEmTexto';
import type { Cartucho } from '../fliperama/Cartucho';
import { abrirLabirinto, carregarCatalogo, listarLabirintos } from './conteudo';

/** O PacGo, para a página e para o terminal. */
export const cartucho: Cartucho<PacGo, Labirinto> = {
  id: 'pacgo',
  nome: 'PacGo',
  jogadores: 2,
  opcoes: [
    { id: 'labirinto', nome: 'Labirinto', valores: listarLabirintos(), escolheOMapa: true },
    {
      id: 'nivel',
      nome: 'Nível',
      valores: [
        { id: 'facil', nome: 'Fácil' },
        { id: 'dificil', nome: 'Difícil' },
      ],
    },
    {
      id: 'jogadores',
      nome: 'Jogadores',
      valores: [
        { id: '1', nome: 'Um' },
        { id: '2', nome: 'Dois' },
      ],
    },
  ],
  verbos: [verboMover('segue nessa direção, agora ou na primeira abertura')],
  formato: {
    nome: 'labirinto',
    extensoes: ['.txt'],
    ler: (texto, revisao) => lerLabirinto(texto, carregarCatalogo(), revisao),
    linhas: (labirinto) => labirinto.linhas,
    reconhece: pareceLabirinto,
  },
  criar({ semente, escolhas, mapa }) {
    const elenco = {
      labirinto: mapa ?? abrirLabirinto(escolhas['labirinto']),
      catalogo: carregarCatalogo(),
      jogadores: Number(escolhas['jogadores']),
    };
    const nivel = escolhas['nivel'] === 'dificil' ? 'dificil' : 'facil';
    return new PacGo(elenco, new Sorteio(semente), nivel);
  },
  desenhar: desenharEmTexto,
};
