import { expect, type Page } from '@playwright/test';
import { cartao, sossegar } from './jogador';

/** Um jeito de jogar sem o teclado: o dedo, ou o controle de videogame. */
export interface Mao {
  /** Aciona, no cartão aberto, o botão cujo nome começa assim. */
  escolher(nome: string): Promise<void>;
  /** Aperta e solta cada uma destas direções, separadas por espaço. */
  mover(direcoes: string, jogador?: number): Promise<void>;
  /** Fica segurando o botão de acelerar de um jogador, até se chamar a função devolvida. */
  acelerar(jogador: number): Promise<() => Promise<unknown>>;
  /** Abre a pausa, ou o cartão do fim. */
  pausar(): Promise<void>;
}

declare global {
  /** Faz a página desenhar alguns quadros. Só existe depois de {@link abrirAEstante}. */
  function quadros(quantos: number, duracao?: number): void;
}

/** Abre a estante com as sementes fixas e o tempo parado: ele só passa com `quadros`. */
export async function abrirAEstante(page: Page, site: string): Promise<void> {
  await page.addInitScript(() => {
    const pedidos = new Map<number, FrameRequestCallback>();
    let [agora, ultimo] = [0, 0];
    Math.random = () => 0.5;
    window.requestAnimationFrame = (pedido) => (pedidos.set(++ultimo, pedido), ultimo);
    window.cancelAnimationFrame = (id) => pedidos.delete(id);
    window.quadros = (quantos, duracao = 250) => {
      for (let i = 0; i < quantos; i++) {
        agora += duracao;
        for (const [id, pedido] of [...pedidos]) if (pedidos.delete(id)) pedido(agora);
      }
    };
  });
  await page.goto(`${site}jogar/index.html?grafico=2d`);
}

/** Da estante ao cartão do fim, em cada jogo de tempo real. `olhar` é chamada a cada tela nova. */
export async function jogarOsQuatro(page: Page, mao: Mao, olhar = async () => {}): Promise<void> {
  const placar = page.locator('.placar');
  const passar = (quantos: number) => page.evaluate((n) => quadros(n), quantos);
  const comecar = async (jogo: string, ...botoes: string[]) => {
    await mao.escolher(jogo);
    await cartao(page, 'abertura').waitFor();
    for (const botao of botoes) {
      await olhar();
      await mao.escolher(botao);
    }
    await passar(2);
    await olhar();
  };
  const terminar = async (frase: string | RegExp) => {
    await page.evaluate(() => {
      for (let i = 0; i < 2000 && document.querySelector('[data-situacao=jogando]'); i++)
        quadros(1);
    });
    await expect(page.locator('dialog[open]')).toContainText(frase);
    await olhar();
    await sossegar(page);
    await mao.escolher('Outros jogos');
    await cartao(page, 'estante').waitFor();
  };

  await comecar('Ervas', 'Jogar');
  await mao.mover('leste leste sul sul sul sul');
  await expect(placar).toContainText(/Ervas 1\/4\s*Passos 6/);
  await terminar('Passos');

  // Seguindo em frente, a cobra só bateria no tique 16.
  await comecar('Cobrinha', 'Jogar');
  await mao.pausar();
  await mao.escolher('Continuar');
  await mao.mover('norte');
  await passar(20);
  await expect(placar).toHaveAttribute('data-turno', '7');
  await terminar('muro');

  await comecar('PacGo', 'Jogadores', 'Jogar');
  await mao.mover('leste', 1);
  await mao.mover('oeste', 2);
  await terminar(/capivara fez [1-9]\d+ pontos, e o tatu, [1-9]/);

  await comecar('Gatos', 'Rival', 'Rival', 'Rival', 'Jogar', 'Decolar');
  const soltar = await mao.acelerar(2);
  await passar(1);
  await page.evaluate(() => {
    for (let i = 0; i < 2000 && document.querySelector('[data-situacao=jogando]'); i++) quadros(1);
  });
  await soltar();
  await terminar('venceu!');
}
