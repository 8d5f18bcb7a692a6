import { ehDirecao, type Direcao } from '../../../model/grade/Direcao';
import { direcaoEntre, distancia, vizinha } from '../../../model/grade/posicoes';
import { escreverComando, type Comando } from '../../../model/nucleo/Comando';
import type { Posicao } from '../../../model/nucleo/Posicao';
import type { Submundo } from '../../../model/wumboss/Submundo';
import type { Atalho } from './Atalho';

/** Com o que se está jogando. */
export type Aparelho = 'teclado' | 'dedo' | 'manete';

/** Uma jogada, explicada a quem não digita comandos. */
export interface Licao extends Readonly<Record<Aparelho, string>> {
  /** O que fazer, como "ande para o norte". Os outros textos dizem como, em cada aparelho. */
  readonly jogada: string;
  /** A casa em que isso acontece, se há uma. */
  readonly casa?: Posicao;
}

const LADOS: Readonly<Record<Direcao, string>> = {
  norte: 'para cima',
  sul: 'para baixo',
  leste: 'para a direita',
  oeste: 'para a esquerda',
};

/**
 * Diz como se dá um comando sem digitá-lo.
 *
 * @param comando - A jogada.
 * @param jogo - Onde ela seria feita.
 * @param atalhos - O que cada tecla quer dizer.
 * @param nomeDaTecla - O nome da tecla que hoje faz o serviço de uma tecla de fábrica.
 */
export function ensinarJogada(
  comando: Comando,
  jogo: Submundo,
  atalhos: readonly Atalho[],
  nomeDaTecla: (deFabrica: string) => string,
): Licao {
  const { heroi } = jogo;
  const { verbo, argumentos } = comando;
  const [primeiro] = argumentos;
  const casa = casaDe(comando, heroi.posicao);
  const apertar = (texto: string): string | undefined => {
    // A tecla de um comando que ainda pede um alvo passa pelo assistente.
    const atalho = atalhos.find((um) => um.comando(jogo)?.replace(/^acoes /, '') === texto);
    return atalho?.teclas[0] && `aperte ${nomeDaTecla(atalho.teclas[0])}`;
  };
  const direto = apertar(escreverComando(comando));

  if (verbo === 'mover' && ehDirecao(primeiro) && direto) {
    const lado = LADOS[primeiro];
    const [dedo, manete] = [`deslize ${lado}`, `direcional ${lado}`];
    return { jogada: 'vá para a casa marcada', casa, teclado: direto, dedo, manete };
  }
  if (verbo === 'esperar' && direto) {
    const [dedo, manete] = ['toque em Esperar', 'aperte X'];
    return { jogada: 'espere um turno', casa: heroi.posicao, teclado: direto, dedo, manete };
  }
  if (verbo === 'atacar' && casa) {
    const vizinho = distancia(casa, heroi.posicao) === 1;
    const esbarrar = vizinho ? apertar(`mover ${direcaoEntre(heroi.posicao, casa)}`) : undefined;
    return {
      jogada: `ataque ${jogo.visao.personagemEm(casa)?.nomeComArtigo ?? 'ali'}`,
      casa,
      teclado: direto ?? esbarrar ?? 'clique na casa marcada',
      dedo: 'toque na casa marcada',
      manete: direto ? 'aperte A' : 'mire na casa marcada com RB, e aperte A',
    };
  }
  if (verbo === 'responder') {
    if (primeiro === 0) {
      const [teclado, dedo, manete] = ['aperte Esc', 'toque em Encerrar', 'aperte B'];
      return { jogada: 'encerre a conversa', teclado, dedo, manete };
    }
    const [dedo, manete] = ['toque nela', 'vá até ela, e aperte A'];
    const teclado = `aperte ${nomeDaTecla(`Digit${primeiro}`)}`;
    return { jogada: `escolha a resposta ${primeiro}`, teclado, dedo, manete };
  }

  const item = heroi.procurar(String(primeiro));
  const mira = casa ? ', e mire na casa marcada' : '';
  const jogada = item ? `${verbo} ${item.nomeComArtigo}` : verbo;
  const tecla = apertar(item ? `${verbo} ${item.tipo}` : verbo);
  const daMochila = item?.verbo === verbo && item.ficha.nome;
  const escolha = `e escolha ${daMochila || verbo}`;
  return {
    jogada: `é hora de ${jogada}`,
    casa,
    teclado: (tecla ?? `aperte ${nomeDaTecla('KeyQ')} e escolha ${verbo}`) + mira,
    dedo: (daMochila ? `toque em ${daMochila}, na mochila` : `toque em Ações ${escolha}`) + mira,
    manete: `aperte ${daMochila ? 'Y' : 'L3'} ${escolha}${mira}`,
  };
}

/** O alvo de um comando vem no fim dele: uma direção, ou uma coluna e uma linha. */
function casaDe({ argumentos }: Comando, heroi: Posicao): Posicao | undefined {
  const [x, y] = [argumentos.at(-2), argumentos.at(-1)];
  if (ehDirecao(y)) return vizinha(heroi, y);
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
}
