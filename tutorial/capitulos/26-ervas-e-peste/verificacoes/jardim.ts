import { ErvasEPeste } from '../model/ervas/ErvasEPeste';
import { comando } from '../model/nucleo/Comando';
import { carregarPecas } from '../src/ervas/conteudo';

/** Um jogo neste desenho. Fora dele, é tudo parede. */
export function jogoEm(...mapa: string[]): ErvasEPeste {
  return new ErvasEPeste(mapa, carregarPecas());
}

/** Dá estes passos, sem que o relógio ande. */
export function andar(jogo: ErvasEPeste, ...direcoes: string[]): void {
  for (const direcao of direcoes) jogo.executar(comando('mover', direcao));
}

/** Por onde passa o primeiro perigo do mapa, tique a tique, em um dos eixos. */
export function ronda(jogo: ErvasEPeste, tiques: number, eixo: 'x' | 'y' = 'x'): string {
  const [perigo] = jogo.jardim.pecasCom('perigo');
  return Array.from({ length: tiques }, () => {
    jogo.avancar();
    return perigo?.posicao[eixo];
  }).join(' ');
}
