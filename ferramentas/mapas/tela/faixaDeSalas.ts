import { botao, comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { desenharIcone } from '../../../view/comum/dom/icones';
import { tecla } from '../../bancada/editor/pecas';
import { acrescentarSala } from '../aventura/salas';
import type { Prancheta } from '../Prancheta';
import { abrirHistoria } from './historia';
import { numeroDaSala } from './pecas';

const LIVRO =
  '......... .###.###. #...#...# #.#.#.#.# #...#...# #.#.#.#.# #...#...# ######### ....#....';

/**
 * A faixa que fica sobre o mapa de uma aventura: a história, e um botão para cada sala.
 * @param tentar - Faz uma mudança que pode ser recusada.
 */
export function criarFaixaDeSalas(
  prancheta: Prancheta,
  tentar: (fazer: () => void) => void,
): HTMLElement {
  const titulo = criar('span');
  const historia = botao(
    'tecla da-historia',
    () => abrirHistoria(prancheta),
    desenharIcone(LIVRO),
    titulo,
  );
  const salas = comAtributos(criar('div', 'salas'), { role: 'group', 'aria-label': 'Salas' });
  const acrescentar = (): void =>
    prancheta.editar((aventura) => ({
      ...acrescentarSala(aventura),
      aberta: aventura.roteiro.salas.length,
    }));
  const faixa = criar(
    'div',
    'barra faixa',
    historia,
    salas,
    tecla('+ Sala', () => tentar(acrescentar)),
  );

  let nomesNaTela = '';
  const atualizar = (): void => {
    const { aventura } = prancheta.mapa;
    faixa.hidden = !aventura;
    if (!aventura) return;
    preencher(titulo, 'História', criar('span', 'nome', `: ${prancheta.mapa.nome}`));
    const nomes = aventura.roteiro.salas.map(({ nome }) => nome);
    // Refazer os botões à toa tiraria o foco de quem acabou de apertar um.
    if (nomes.join('\n') !== nomesNaTela) {
      const botoes = nomes.map((nome, i) =>
        botao(
          'tecla',
          () => prancheta.verSala(i),
          numeroDaSala(i),
          ' ',
          criar('span', 'nome', nome),
        ),
      );
      preencher(salas, ...botoes);
      nomesNaTela = nomes.join('\n');
    }
    [...salas.children].forEach((um, i) =>
      comAtributos(um, { 'aria-pressed': i === aventura.aberta }),
    );
  };
  const rolar = (): void => {
    const atual = salas.querySelector<HTMLElement>('[aria-pressed=true]');
    if (atual) salas.scrollLeft = atual.offsetLeft - (salas.offsetWidth - atual.offsetWidth) / 2;
  };
  prancheta.eventos.on('mudou', () => {
    atualizar();
    rolar();
  });
  atualizar();
  return faixa;
}
