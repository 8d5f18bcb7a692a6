import { setTimeout as esperar } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { conferirEscolhas, type Escolhas } from '../../controller/fliperama/OpcaoDoJogo';
import { CARTUCHOS } from '../../src/fliperama/cartuchos';
import { comAba, comNavegador, entrar, exigir, JOGO, LENTO, NUA, SEMENTE } from './abas';
import { numero, type Linha } from './tabela';

const META = 0.9;
/** Por quantos milissegundos cada página é observada. */
const JANELA = 8000;
const ENTRE_TECLAS = 400;

interface Roteiro {
  readonly escolhas: Escolhas;
  /** As teclas, cada uma segurada até a seguinte, que mantêm a partida viva e agitada. */
  readonly teclas: readonly string[];
}

const ROTEIROS: Record<string, Roteiro> = {
  pacgo: { escolhas: {}, teclas: ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'] },
  cobrinha: { escolhas: { velocidade: '5', atravessar: 'sim' }, teclas: ['ArrowUp', 'ArrowRight'] },
  ervas: { escolhas: {}, teclas: ['ArrowRight', 'ArrowLeft'] },
  espaco: { escolhas: { rival: 'manso' }, teclas: ['ArrowUp', 'Space', 'ArrowLeft', 'Space'] },
};

interface Observacao {
  readonly quadrosPorSegundo: number;
  readonly tiques: number;
  /** Em milissegundos. */
  readonly duracao: number;
}

/** Confere que cada jogo em tempo real acompanha o relógio e a página nua em uma máquina lenta. */
export function medirFliperama(): Promise<Linha[]> {
  return comNavegador(async (navegador) => {
    const linhas: Linha[] = [];
    for (const cartucho of CARTUCHOS) {
      const { escolhas, teclas } = ROTEIROS[cartucho.id] ?? { escolhas: {}, teclas: [] };
      const pedido = new URLSearchParams({ jogo: cartucho.id, semente: SEMENTE, ...escolhas });
      const { duracaoDoTique } = cartucho.criar({
        semente: SEMENTE,
        escolhas: conferirEscolhas(cartucho.opcoes, escolhas),
      });
      const nua = await observar(navegador, `${NUA}?grafico=2d`, JANELA / 2);
      const jogo = await observar(navegador, `${JOGO}?grafico=2d#${pedido}`, JANELA, teclas);

      // A janela começa no quadro de um tique: só o que estava a meio caminho no fim não é devido.
      const perdidos = Math.max(0, Math.floor(jogo.duracao / duracaoDoTique) - jogo.tiques);
      const [seus, dela] = [jogo.quadrosPorSegundo, nua.quadrosPorSegundo];
      linhas.push({
        medida: `${cartucho.nome}, em Canvas 2D, ${LENTO}× mais lento`,
        valor:
          `perdeu ${perdidos} de ${jogo.tiques + perdidos} tiques; ` +
          `${numero(seus / dela, 2)}× (${numero(seus)} quadros/s contra ${numero(dela)})`,
        meta: `nenhum; ≥ ${numero(META, 1)}×`,
        cumpriu: perdidos === 0 && seus >= META * dela,
      });
    }
    return linhas;
  });
}

function observar(
  navegador: Browser,
  endereco: string,
  janela: number,
  teclas?: readonly string[],
): Promise<Observacao> {
  return comAba(navegador, async (aba) => {
    const { pagina, cdp } = aba;
    await entrar(aba, endereco);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: LENTO });
    // A página nua se aquece pelo tempo que os jogos passam na contagem regressiva.
    if (!teclas) await esperar(1500);

    let acabou = false;
    const jogar = async (vez = 0): Promise<void> => {
      const tecla = teclas?.[vez % teclas.length];
      if (!tecla || acabou) return;
      await pagina.keyboard.press(tecla, { delay: ENTRE_TECLAS });
      return jogar(vez + 1);
    };
    const [observacao] = await Promise.all([
      pagina.evaluate(contar, janela).finally(() => (acabou = true)),
      jogar(),
    ]);
    const { situacao } = await pagina.evaluate(() => sonda.partida());
    exigir(!teclas || situacao === 'jogando', `A partida acabou cedo demais: ${endereco}`);
    return observacao;
  });
}

/** Roda na página: conta os quadros e os tiques, a partir do próximo tique. */
async function contar(janela: number): Promise<Observacao> {
  // Este pedido vem sempre depois dos do jogo, e por isso vê o quadro já jogado.
  const ler = async () => {
    const hora = await new Promise(requestAnimationFrame);
    return { hora, quadros: sonda.quadros, ...sonda.partida() };
  };
  const parado = await ler();
  let inicio = parado;
  while (inicio.turno === parado.turno) {
    inicio = await ler();
    if (inicio.hora > parado.hora + janela) throw new Error('O relógio da partida não anda.');
  }
  await new Promise((seguir) => setTimeout(seguir, janela));
  const fim = await ler();
  const duracao = fim.hora - inicio.hora;
  return {
    quadrosPorSegundo: (1000 * (fim.quadros - inicio.quadros)) / duracao,
    tiques: fim.turno - inicio.turno,
    duracao,
  };
}
