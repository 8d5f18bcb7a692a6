import { setTimeout as esperar } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { RoboEsperto } from '../../model/wumboss/robos/RoboEsperto';
import { criarRaiz } from '../../src/raiz';
import { simular } from '../../ferramentas/terminal/simulacao';
import { teclar } from '../navegador/jogador';
import { comAba, comNavegador, entrar, exigir, LENTO, PARTIDA, SEMENTE } from './abas';
import { mediana, numero, percentil, type Linha } from './tabela';

const QUADRO = 1000 / 60;
const AMOSTRAS = 100;
/** O ritmo de quem anda depressa, em milissegundos entre uma tecla e outra. */
const RITMO = 150;

/** Mede o tempo de uma tecla até a imagem nova, nos passos e golpes de uma partida do robô. */
export function medirTecla(): Promise<Linha[]> {
  const opcoes = { modo: 'classico', semente: SEMENTE };
  const { comandos } = simular(criarRaiz(), opcoes, new RoboEsperto());
  const linha = (medida: string, tempos: number[], limite: number, meta: string): Linha => ({
    medida,
    valor: `${numero(percentil(tempos, 0.95))} ms (mediana de ${numero(mediana(tempos))} ms)`,
    meta,
    cumpriu: percentil(tempos, 0.95) <= limite,
  });
  return comNavegador(async (navegador) => [
    linha(
      'Da tecla à imagem, 95% das vezes',
      await jogar(navegador, comandos, 1),
      2 * QUADRO,
      '≤ 2 quadros (33 ms)',
    ),
    linha(
      `O mesmo, com o processador ${LENTO}× mais lento`,
      await jogar(navegador, comandos, LENTO),
      80,
      '≤ 80 ms',
    ),
  ]);
}

function jogar(navegador: Browser, comandos: readonly string[], rate: number): Promise<number[]> {
  return comAba(navegador, async (aba) => {
    const { pagina, cdp } = aba;
    await entrar(aba, PARTIDA);
    await esperar(1000);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate });
    const tempos: number[] = [];
    for (const comando of comandos) {
      if (tempos.length === AMOSTRAS) break;
      // Esperar pode não mudar a imagem, e o que se digita no console não é uma tecla só.
      if (comando.startsWith('mover')) {
        const medida = await pagina.evaluateHandle(esperarTecla);
        await teclar(pagina, [comando]);
        tempos.push(await medida.evaluate(({ tempo }) => tempo));
      } else await teclar(pagina, [comando]);
      // A sobra varia, para a tecla cair em todos os pontos de um quadro.
      await esperar(RITMO + ((7 * tempos.length) % QUADRO));
    }
    exigir(tempos.length === AMOSTRAS, 'A partida do robô é curta demais para a amostra.');
    return tempos;
  });
}

/** Roda na página: do carimbo de hora da próxima tecla ao fim do primeiro quadro diferente. */
function esperarTecla(): { tempo: Promise<number> } {
  const tela = document.querySelector<HTMLCanvasElement>('canvas[data-grafico]')!;
  const fotografar = () => {
    const pincel = new OffscreenCanvas(tela.width, tela.height).getContext('2d')!;
    pincel.drawImage(tela, 0, 0);
    return pincel;
  };
  const pixels = (foto: OffscreenCanvasRenderingContext2D) =>
    new Uint32Array(foto.getImageData(0, 0, tela.width, tela.height).data.buffer);
  const { turno } = sonda.partida();

  const tempo = new Promise<number>((dar, falhar) => {
    const acompanhar = async ({ timeStamp }: Event) => {
      const antes = fotografar();
      for (let quadro = 0; quadro < 30; quadro++) {
        const hora = await sonda.depoisDoQuadro();
        const [velhos, novos] = [pixels(antes), pixels(fotografar())];
        const mudou = novos.some((pixel, i) => pixel !== velhos[i]);
        if (mudou && sonda.partida().turno > turno) return dar(hora - timeStamp);
      }
      falhar(new Error(`No turno ${turno}, a tecla não mudou a partida e a imagem.`));
    };
    addEventListener('keydown', acompanhar, { once: true, capture: true });
  });
  return { tempo };
}
