import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import type { JogoDeMapas, PecaDaPaleta } from '../JogoDeMapas';
import type { Pincel } from '../Pincel';
import { amostra } from './desenhar';
import { escolha, marcarEscolha } from './pecas';

/** As peças do jogo aberto, cada uma com o desenho, o nome e o símbolo. */
export function criarPaleta(pincel: Pincel): HTMLElement {
  const paleta = comAtributos(criar('div', 'paleta'), { role: 'radiogroup', 'aria-label': 'Peça' });
  let mostradas: JogoDeMapas['pecas'] | undefined;

  const opcao = ({ simbolo, nome, ficha, vaga }: PecaDaPaleta): HTMLElement => {
    // Em uma aventura, quem não tem símbolo é pintado com uma letra que nenhum teclado tem.
    const tecla = !/[\s\p{Co}]/u.test(simbolo) && criar('kbd', '', simbolo);
    const filhos = [amostra(pincel.mapa.jogo, simbolo), criar('span', '', nome), tecla];
    const rotulo = escolha('peca-do-mapa', simbolo, () => pincel.pegar(simbolo), ...filhos);
    if (!vaga && ficha?.nome === nome) rotulo.title = ficha.descricao ?? '';
    return rotulo;
  };
  const atualizar = (): void => {
    const { jogo } = pincel.mapa;
    if (jogo.pecas !== mostradas) {
      const pecas = [...jogo.pecas.values()].filter(({ grupo }) => grupo);
      const grupos = [...new Set(pecas.map(({ grupo }) => grupo))].flatMap((nome) => [
        criar('p', 'grupo', nome),
        ...pecas.filter(({ grupo }) => grupo === nome).map(opcao),
      ]);
      preencher(paleta, ...grupos);
      mostradas = jogo.pecas;
    }
    marcarEscolha(paleta, pincel.simbolo);
  };
  pincel.eventos.on('escolheu', atualizar);
  pincel.prancheta.eventos.on('mudou', atualizar);
  atualizar();
  return paleta;
}
