import { criar } from '../../view/comum/dom/dom';
import { dobra, tecla } from '../bancada/editor/pecas';

/** O que, na oficina, faz as vezes de cada comando do terminal. */
export interface Comandos {
  readonly conferir: (bateria: 'capitulo' | 'desafio') => void;
  readonly trazerProntos: (passo: number) => void;
  readonly baixarJogo: () => void;
}

/** Troca por um botão cada comando de terminal da lição. O comando fica dobrado, logo abaixo. */
export function ligarComandos(texto: HTMLElement, comandos: Comandos): void {
  for (const bloco of texto.querySelectorAll('div.codigo:not(.exemplo)')) {
    const botao = botaoPara(bloco.querySelector('pre')?.textContent.trim() ?? '', comandos);
    // O que já está dobrado foi escrito para quem usa o terminal.
    if (!botao || bloco.closest('details')) continue;
    const lugar = criar('div', 'comando', botao);
    bloco.replaceWith(lugar);
    lugar.append(dobra('No terminal', bloco));
  }
}

function botaoPara(comando: string, comandos: Comandos): HTMLElement | undefined {
  const passo = /^npm run prontos \d+ (\d+)$/.exec(comando)?.[1];
  const botoes = new Map<string, [string, () => void]>([
    ['npm test', ['Conferir agora', () => comandos.conferir('capitulo')]],
    ['npm run desafio', ['Conferir a minha resposta', () => comandos.conferir('desafio')]],
    ['npm run levar', ['Levar o jogo', comandos.baixarJogo]],
  ]);
  if (passo)
    botoes.set(comando, ['Trazer os arquivos prontos', () => comandos.trazerProntos(+passo)]);
  const botao = botoes.get(comando);
  return botao && tecla(...botao, 'forte');
}
