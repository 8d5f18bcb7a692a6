import type { Ensaio } from '../../../controller/pagina/ensaiar';
import { comAtributos, criar } from '../../../view/comum/dom/dom';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { exportar } from '../arquivos';
import { arrumarNome, type Mapa } from '../Mapa';

/** Abre a página do jogo por cima do editor, e entrega a ela o mesmo texto que seria exportado. */
export function jogar(mapa: Mapa, explicar = false): void {
  const ensaio: Ensaio = { jogo: mapa.jogo.id, texto: exportar(mapa).texto, explicar };
  const pagina = comAtributos(criar('iframe'), {
    title: 'O jogo',
    src: '../jogar/index.html#ensaio',
    allow: 'fullscreen; gamepad; autoplay',
  });
  const ouvir = ({ source, data }: MessageEvent): void => {
    if (source === pagina.contentWindow && data === 'voltar') dialogo.fechar();
  };
  const dialogo = new Dialogo(arrumarNome(mapa.nome), 'largo de-mapas ensaio', () =>
    removeEventListener('message', ouvir),
  );
  addEventListener('message', ouvir);
  pagina.addEventListener('load', () => {
    // O foco vai antes: um jogo em tempo real pausa quando a janela dele o perde.
    pagina.focus();
    pagina.contentWindow?.focus();
    // Aberta por dois cliques, uma página não tem origem que se possa citar.
    pagina.contentWindow?.postMessage(ensaio, '*');
  });
  dialogo.mostrar(criar('p', 'nota', 'Esc abre o menu, que leva de volta ao editor.'), pagina);
}
