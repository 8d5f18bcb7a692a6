// Este arquivo veio pronto. São pedaços de página, para você montar os seus painéis.
import type { Ficha } from '../../../model/nucleo/Ficha';
import { criarTela, type Arte } from '../../comum/arte/Arte';
import { comAtributos, criar, regiao } from '../../comum/dom/dom';

/** O que a mochila sabe mostrar de um item. O que ele não tiver fica de fora. */
interface ItemAMostrar {
  readonly ficha: Ficha;
  readonly pose?: string;
  readonly verbo?: string | undefined;
  readonly quantidade?: number;
  readonly turnosDeEspera?: number;
}

/** Uma fileira de corações, cheios e vazios. */
export function coracoes(arte: Arte, vida: number, maxima: number): HTMLElement {
  const figuras = Array.from({ length: maxima }, (_, i) =>
    figura(arte.quadros('coracao', i < vida ? 'normal' : 'vazio')),
  );
  const rotulo = `Vida ${vida} de ${maxima}`;
  return comAtributos(criar('div', 'coracoes', ...figuras), { role: 'img', 'aria-label': rotulo });
}

/** Uma casa para cada item. Os que se usam ganham o número da sua tecla. */
export function mochila(
  arte: Arte,
  itens: readonly ItemAMostrar[],
  naMao?: ItemAMostrar,
): HTMLElement {
  const usaveis = itens.filter(({ verbo }) => verbo);
  const casas = itens.map((item) => {
    const { ficha, pose, verbo, quantidade = 1, turnosDeEspera = 0 } = item;
    const casa = criar(
      'span',
      item === naMao ? 'casa na-mao' : 'casa',
      figura(arte.quadrosDe(ficha, pose)),
      verbo && criar('kbd', '', String(usaveis.indexOf(item) + 1)),
      quantidade > 1 && criar('b', '', `×${quantidade}`),
      turnosDeEspera > 0 && criar('b', '', String(turnosDeEspera)),
    );
    return comAtributos(casa, { role: 'img', 'aria-label': ficha.nome, title: ficha.nome });
  });
  return criar('div', 'mochila', ...casas);
}

/** Escreve uma mensagem no fim do diário. */
export function anotarNoDiario(texto: string): void {
  const diario = regiao('mensagens');
  diario.append(criar('p', '', texto));
  diario.scrollTop = diario.scrollHeight;
}

/** Mostra o campo de digitar comandos, e o devolve. */
export function campoDoConsole(): HTMLInputElement {
  const campo = regiao('console') as HTMLInputElement;
  campo.hidden = false;
  return campo;
}

function figura([quadro]: readonly HTMLCanvasElement[]): HTMLCanvasElement {
  const pincel = criarTela();
  if (quadro) pincel.drawImage(quadro, 0, 0);
  return pincel.canvas;
}
