import { JogadaRecusada } from '../../model/nucleo/erros/JogadaRecusada';
import type { Verbo } from '../Verbo';

/** O que precisa saber quem joga em texto um jogo em tempo real. */
export const O_TEMPO =
  'Aqui o tempo só passa quando você manda: "tique 5" deixa passar cinco tiques.';

/** O verbo `olhar`, que desenha o tabuleiro mesmo que nada tenha mudado. */
export function verboOlhar(tela: { desenhar(): void }): Verbo {
  return { nome: 'olhar', descricao: 'mostra o jogo', executar: () => tela.desenhar() };
}

/** O verbo `pausar`, para quem vem do navegador. */
export const PAUSAR: Verbo = {
  nome: 'pausar',
  descricao: 'só serve no navegador',
  executar() {
    throw new JogadaRecusada(`Não é preciso pausar. ${O_TEMPO}`);
  },
};
