import type { PacGo } from '../../../model/pacgo/PacGo';
import type { Pintar } from '../../comum/texto/cores';

/** O labirinto e o placar, para o terminal. */
export function desenharEmTexto(jogo: PacGo, pintar: Pintar): string {
  const { labirinto, jogadores, poder } = jogo;
  const parede = pintar('#', poder.correndo ? 'vermelho' : 'azul');
  const casas = labirinto.valores.map((simbolo) => (simbolo === '#' ? parede : ' '));
  for (const [casa, { ficha }] of jogo.comidas) casas[casa] = ficha.simbolo ?? '?';
  for (const { presente, posicao, estado } of jogo.fantasmas) {
    const letra = estado === 'assustado' ? pintar('f', 'verde') : pintar('F', 'roxo');
    if (presente) casas[labirinto.indice(posicao)] = letra;
  }
  for (const { posicao, numero } of jogo.vivos) {
    casas[labirinto.indice(posicao)] = pintar(numero === 1 ? 'G' : '2', 'amarelo');
  }

  const { largura } = labirinto;
  const linhas = labirinto.linhas.map((_, y) =>
    casas.slice(y * largura, (y + 1) * largura).join(''),
  );
  const vidas = jogadores.map((jogador) => jogador.vidas).join(' e ');
  const placar = [`Pontos: ${jogo.pontos}`, `Vidas: ${vidas}`, `Faltam: ${jogo.faltam}`];
  if (poder.correndo) placar.push(`Tiques de poder: ${poder.restante}`);
  const legenda = 'G você, F fantasma, f fantasma assustado, P cogumelo, . pastilha';
  return [...linhas, placar.join(' · '), pintar(legenda, 'apagado')].join('\n');
}
