import type { Browser } from '@playwright/test';
import { comAba, comNavegador, exigir, NUA, PARTIDA } from './abas';
import { mediana, numero, type Linha } from './tabela';

const META = 1.5;
const AMOSTRAS = 15;

/** Compara o tempo de abrir uma partida, até ela aceitar uma tecla, com o de a página nua aparecer. */
export function medirAbertura(): Promise<Linha[]> {
  return comNavegador(async (navegador) => {
    const [doJogo, daNua]: number[][] = [[], []];
    // A primeira dupla paga por acordar o navegador, e não conta.
    for (let i = 0; i <= AMOSTRAS; i++) {
      daNua.push(await abrirPaginaNua(navegador));
      doJogo.push(await abrirPartida(navegador));
    }
    const [jogo, nua] = [mediana(doJogo.slice(1)), mediana(daNua.slice(1))];
    return [
      {
        medida: 'Abrir uma partida, até ela aceitar teclas',
        valor: `${numero(jogo / nua, 2)}× (${numero(jogo)} ms contra ${numero(nua)} ms)`,
        meta: `≤ ${numero(META, 1)}×`,
        cumpriu: jogo <= META * nua,
      },
    ];
  });
}

function abrirPaginaNua(navegador: Browser): Promise<number> {
  return comAba(navegador, async ({ pagina }) => {
    await pagina.goto(NUA);
    return pagina.evaluate(() => sonda.primeiraImagem);
  });
}

function abrirPartida(navegador: Browser): Promise<number> {
  return comAba(navegador, async ({ pagina }) => {
    // As teclas saem de dentro da página: a viagem delas desde o Node não é culpa do jogo.
    await pagina.addInitScript(() => {
      const teclar = (key: string, code: string) =>
        document.activeElement?.dispatchEvent(
          new KeyboardEvent('keydown', { key, code, bubbles: true, cancelable: true }),
        );
      const aceitou = sonda.primeiraImagem.then(() => {
        // Um Enter de mentira não aperta botões; este clique é o que o de verdade faria.
        document.querySelector<HTMLElement>('dialog[open] :focus')?.click();
        const antes = sonda.partida().turno;
        teclar(' ', 'Space');
        return sonda.partida().turno === antes + 1 && performance.now();
      });
      Object.assign(window, { aceitou });
    });
    await pagina.goto(PARTIDA);
    const tempo = await pagina.evaluate<number | false>('aceitou');
    exigir(tempo, 'A partida apareceu, mas não aceitou a primeira tecla.');
    return tempo;
  });
}
