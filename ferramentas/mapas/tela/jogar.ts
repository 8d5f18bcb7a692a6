import type { Ensaio } from '../../../controller/pagina/ensaiar';
import { comAtributos, criar, preencher } from '../../../view/comum/dom/dom';
import { Dialogo } from '../../bancada/editor/Dialogo';
import { tecla } from '../../bancada/editor/pecas';
import { resumirFalha } from '../../bancada/motor/execucao/falhas';
import type { Falha } from '../../bancada/motor/Motor';
import { exportar } from '../arquivos';
import type { Laboratorio } from '../Laboratorio';
import { arrumarNome, type Mapa } from '../Mapa';
import { usaCriacoes } from '../usaCriacoes';

/** Abre o jogo por cima do editor, e entrega a ele o mesmo texto que seria exportado. */
export function jogar(mapa: Mapa, laboratorio: Laboratorio, explicar = false): void {
  const jogo = mapa.aventura ? 'wumboss' : mapa.jogo.id;
  const ensaio: Ensaio = { jogo, texto: exportar(mapa).texto, explicar };
  const fim = new AbortController();
  const dialogo = new Dialogo(arrumarNome(mapa.nome), 'largo de-mapas ensaio', () => fim.abort());
  const [palco, avisos] = [criar('div', 'palco'), criar('div', 'aviso-do-palco')];
  const ouvir = ({ source, data }: MessageEvent): void => {
    const quadros = [...palco.querySelectorAll('iframe')];
    if (data === 'voltar' && quadros.some((um) => um.contentWindow === source)) dialogo.fechar();
  };
  addEventListener('message', ouvir, { signal: fim.signal });
  dialogo.mostrar(
    criar('p', 'nota', 'Esc abre o menu, que leva de volta ao editor.'),
    avisos,
    palco,
  );

  const semCriacoes = (): void => {
    preencher(avisos);
    preencher(palco, paginaDoJogo(ensaio));
  };
  // Em uma aventura, até o que não se pinta faz diferença: uma ação, um efeito, um desenho.
  const precisa = usaCriacoes(mapa);
  if (!precisa && !(mapa.aventura && laboratorio.temArquivos)) return semCriacoes();

  const espera = comAtributos(criar('p', 'espera', 'Preparando o jogo com as suas criações…'), {
    role: 'status',
  });
  const aoFalhar = (falha: Falha): void => {
    const causa = `Há um erro nas suas criações. Conserte-o na aba Entidades.\n${resumirFalha(falha)}`;
    const saida = !precisa && espera.isConnected && tecla('Jogar sem as criações', semCriacoes);
    preencher(avisos, comAtributos(criar('p', 'erro-do-dialogo', causa), { role: 'alert' }), saida);
  };
  palco.append(espera);
  const ouvintes = { aoFalhar, aoSair: () => dialogo.fechar() };
  void dialogo.tentar(() =>
    laboratorio.rodar(ensaio, palco, ouvintes, fim.signal).finally(() => espera.remove()),
  );
}

function paginaDoJogo(ensaio: Ensaio): HTMLElement {
  const pagina = comAtributos(criar('iframe'), {
    title: 'O jogo',
    src: '../jogar/index.html#ensaio',
    allow: 'fullscreen; gamepad; autoplay',
  });
  pagina.addEventListener('load', () => {
    // O foco vai antes: um jogo em tempo real pausa quando a janela dele o perde.
    pagina.focus();
    pagina.contentWindow?.focus();
    // Aberta por dois cliques, uma página não tem origem que se possa citar.
    pagina.contentWindow?.postMessage(ensaio, '*');
  });
  return pagina;
}
