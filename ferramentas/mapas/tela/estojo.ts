import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { desenharIcone, icone } from '../../../view/comum/dom/icones';
import { teclaDeSinal } from '../../bancada/editor/pecas';
import { FERRAMENTAS, type Ferramenta, type Pincel } from '../Pincel';
import { escolha, marcarEscolha } from './pecas';
import type { Quadro } from './Quadro';

const ICONES: Readonly<Record<Ferramenta, string>> = {
  lapis:
    '......##. .....#### ....#.### ...###.#. ..#####.. .#####... #.###.... #..#..... ###......',
  retangulo:
    '......... ######### #.......# #.#####.# #.#####.# #.#####.# #.......# ######### .........',
  balde:
    '..#...... ...#..... ..#.#.... .#...#... #######.. .#####..# ..###..## ...#...## .........',
  gotas:
    '....#.... ....#.... ...###... ..#####.. .#######. .#.#####. .#.#####. ..#.###.. ...###...',
  mao: '....#.... ...###... ....#.... .#..#..#. ######### .#..#..#. ....#.... ...###... ....#....',
  porta:
    '..#####.. .#######. .#######. .#######. .#####.#. .#######. .#######. .#######. #########',
  fio: '......### ......#.# .....#### ....#.... ....#.... ....#.... ####..... #.#...... ###......',
};

/** A barra que fica sobre o mapa: as ferramentas, o histórico e a ampliação. */
export function criarEstojo(pincel: Pincel, quadro: Quadro): HTMLElement {
  const { prancheta } = pincel;
  const opcoes = (Object.keys(FERRAMENTAS) as Ferramenta[]).map((id) =>
    escolha(
      'ferramenta',
      id,
      () => pincel.usar(id),
      desenharIcone(ICONES[id]),
      criar('span', 'nome', FERRAMENTAS[id]),
    ),
  );
  const ferramentas = comAtributos(criar('div', 'ferramentas', ...opcoes), {
    role: 'radiogroup',
    'aria-label': 'Ferramenta',
  });
  const desfazer = teclaDeSinal(icone('desfazer'), 'Desfazer', () => prancheta.desfazer());
  const refazer = teclaDeSinal(icone('desfazer'), 'Refazer', () => prancheta.refazer());
  refazer.classList.add('espelhada');

  const atualizar = (): void => {
    marcarEscolha(ferramentas, pincel.ferramenta);
    opcoes.forEach((opcao, i) => (opcao.hidden = i >= pincel.ferramentas.length));
    quadro.folha.dataset.ferramenta = pincel.ferramenta;
    // Um botão `disabled` largaria o foco de quem acabou de desfazer o último passo.
    desfazer.setAttribute('aria-disabled', `${!prancheta.podeDesfazer}`);
    refazer.setAttribute('aria-disabled', `${!prancheta.podeRefazer}`);
  };
  pincel.eventos.on('escolheu', atualizar);
  prancheta.eventos.on('mudou', atualizar);
  atualizar();

  const afastar = teclaDeSinal('−', 'Afastar', () => quadro.ampliar(-1));
  const aproximar = teclaDeSinal('+', 'Aproximar', () => quadro.ampliar(1));
  return criar('div', 'barra estojo', ferramentas, desfazer, refazer, afastar, aproximar);
}
