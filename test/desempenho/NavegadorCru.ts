import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { apagar } from '../../scripts/arquivos';
import { ARGUMENTOS_DO_NAVEGADOR, encontrarNavegador } from '../../scripts/navegador';
import { JANELA_DO_NAVEGADOR } from './abas';

const PACIENCIA = 60_000;

/**
 * Um Chromium sem o Playwright, só para cronometrar a abertura de uma página. O Playwright vigia a
 * rede, e para anotar de que linha saiu cada pedido o navegador compila o script de novo: um atraso
 * que quem joga não tem, e que a página nua, sem fontes nem imagens, também não.
 */
export class NavegadorCru {
  private readonly perfil = mkdtempSync(join(tmpdir(), 'wumboss-'));
  private readonly processo = spawn(
    encontrarNavegador(),
    [
      ...ARGUMENTOS_DO_NAVEGADOR,
      ...['--headless', '--no-sandbox', '--disable-dev-shm-usage', '--enable-unsafe-swiftshader'],
      ...['--remote-debugging-pipe', `--user-data-dir=${this.perfil}`],
    ],
    { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] },
  );
  private readonly respostas = this.processo.stdio[4] as Readable;
  private pedidos = 0;

  constructor() {
    let resto = '';
    this.respostas.setEncoding('utf8').on('data', (pedaco: string) => {
      const mensagens = (resto + pedaco).split('\0');
      resto = mensagens.pop() ?? '';
      for (const mensagem of mensagens.map((texto) => JSON.parse(texto))) {
        this.respostas.emit(`#${mensagem.id ?? mensagem.method}`, mensagem);
      }
    });
  }

  /** Abre o endereço em uma aba sem cache, com `preparo` antes dos scripts, e espera `expressao`. */
  async abrir<T>(endereco: string, preparo: string, expressao: string): Promise<T> {
    const { browserContextId } = await this.pedir('Target.createBrowserContext');
    const aba = { url: 'about:blank', browserContextId, ...JANELA_DO_NAVEGADOR };
    const { targetId } = await this.pedir('Target.createTarget', aba);
    const { sessionId } = await this.pedir('Target.attachToTarget', { targetId, flatten: true });
    await this.pedir('Page.enable', {}, sessionId);
    await this.pedir('Page.addScriptToEvaluateOnNewDocument', { source: preparo }, sessionId);
    await this.pedir('Page.navigate', { url: endereco }, sessionId);
    const pergunta = { expression: expressao, awaitPromise: true };
    const { result, exceptionDetails } = await this.pedir('Runtime.evaluate', pergunta, sessionId);
    await this.pedir('Target.disposeBrowserContext', { browserContextId });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  /** Fecha o navegador e apaga o que ele guardou. */
  async fechar(): Promise<void> {
    const saiu = once(this.processo, 'exit');
    (this.processo.stdio[3] as Writable).end();
    await saiu;
    apagar(this.perfil);
  }

  private async pedir(method: string, params = {}, sessionId?: string) {
    const id = ++this.pedidos;
    const mensagem = JSON.stringify({ id, method, params, sessionId });
    (this.processo.stdio[3] as Writable).write(`${mensagem}\0`);
    const signal = AbortSignal.timeout(PACIENCIA);
    const [{ result, error }] = await once(this.respostas, `#${id}`, { signal });
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
}
