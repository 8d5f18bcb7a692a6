import { escolhido } from '../../controller/fliperama/OpcaoDoJogo';
import { verboMover } from '../../controller/fliperama/verbos';
import { formatoDoLabirinto } from '../../controller/pacgo/formatoDoLabirinto';
import { opcoesDoPacGo } from '../../controller/pacgo/opcoesDoPacGo';
import { Sorteio } from '../../model/nucleo/Sorteio';
import type { Labirinto } from '../../model/pacgo/Labirinto';
import { PacGo } from '../../model/pacgo/PacGo';
import { desenharEmTexto } from '../../view/pacgo/texto/desenharEmTexto';
import type { Cartucho } from '../fliperama/Cartucho';
import { carregarCatalogo, LABIRINTOS } from './conteudo';

/** O PacGo, para a página e para o terminal. */
export const cartucho: Cartucho<PacGo, Labirinto> = {
  id: 'pacgo',
  nome: 'PacGo',
  jogadores: 2,
  opcoes: opcoesDoPacGo(LABIRINTOS),
  verbos: [verboMover('segue nessa direção, agora ou na primeira abertura')],
  formato: formatoDoLabirinto(carregarCatalogo),
  desenhar: desenharEmTexto,
  criar({ semente, escolhas, mapa }) {
    const labirinto = mapa ?? escolhido(LABIRINTOS, escolhas.labirinto).abrir();
    const elenco = {
      labirinto,
      catalogo: carregarCatalogo(),
      jogadores: Number(escolhas.jogadores),
    };
    const nivel = escolhas.nivel === 'dificil' ? 'dificil' : 'facil';
    return new PacGo(elenco, new Sorteio(semente), nivel);
  },
};
