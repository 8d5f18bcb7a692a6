import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as dormir } from 'node:timers/promises';
import { gravar, ler, listar } from '../../ferramentas/sistema/arquivos';
import type { Firefox } from './comFirefox';

const PACIENCIA_MS = 60_000;

/** Os códigos que o WebDriver dá às teclas que não escrevem nada. */
const TECLAS: Record<string, string> = {
  Backspace: '\uE003',
  Enter: '\uE006',
  Control: process.platform === 'darwin' ? '\uE03D' : '\uE009',
  Escape: '\uE00C',
  Espaço: ' ',
  End: '\uE010',
  oeste: '\uE012',
  norte: '\uE013',
  leste: '\uE014',
  sul: '\uE015',
};

/** Tenta até vir um resultado verdadeiro, sem erro. */
export async function insistir<T>(oQue: string, tentar: () => Promise<T>): Promise<NonNullable<T>> {
  let motivo = '';
  for (const limite = Date.now() + PACIENCIA_MS; Date.now() < limite; await dormir(250)) {
    const resultado = await tentar().catch((erro) => void (motivo = String(erro)));
    if (resultado) return resultado;
  }
  throw new Error(`Cansei de esperar ${oQue}. ${motivo}`);
}

/** Uma aba do Firefox, usada como uma pessoa a usa: com teclas e cliques de verdade. */
export class Aba {
  /**
   * @param site - O endereço do site, terminado em barra.
   * @param fotos - A pasta em que ficam as fotos e as impressões.
   */
  constructor(
    private readonly firefox: Firefox,
    readonly site: string,
    private readonly fotos: string,
  ) {}

  async abrir(caminho: string): Promise<void> {
    await this.mandar('Navigate', { url: 'about:blank' });
    await this.mandar('Navigate', { url: new URL(caminho, this.site).href });
  }

  async recarregar(): Promise<void> {
    await this.mandar('Refresh');
  }

  /** Dá à página o tamanho pedido, descontadas as barras da janela. */
  async medir(largura: number, altura: number): Promise<void> {
    await this.mandar('SetWindowRect', { width: largura, height: altura });
    await dormir(500);
    const barras = altura - (await this.avaliar<number>('innerHeight'));
    await this.mandar('SetWindowRect', { width: largura, height: altura + barras });
  }

  /** O valor de uma expressão, calculada na página. Nela, `$(seletor)` acha um elemento. */
  avaliar<T>(expressao: string, ...args: unknown[]): Promise<T> {
    const script = `const $ = (seletor) => document.querySelector(seletor); return (${expressao});`;
    return this.mandar('ExecuteScript', { script, args });
  }

  /** Espera aparecer um elemento que tenha este texto, dentro dele ou no seu rótulo. */
  ver(seletor: string, texto = ''): Promise<Record<string, string>> {
    const procura = `[...document.querySelectorAll(arguments[0])].find((um) =>
      um.getClientRects().length && (um.getAttribute('aria-label') + um.textContent).includes(arguments[1]))`;
    return insistir(`${seletor} com "${texto}"`, () => this.avaliar(procura, seletor, texto));
  }

  async clicar(seletor: string, texto = ''): Promise<void> {
    await insistir(`o clique em ${seletor}`, async () => {
      const [id] = Object.values(await this.ver(seletor, texto));
      return this.mandar('ElementClick', { id }).then(() => true);
    });
  }

  /** Aperta teclas separadas por espaço, como `Control+End Enter`, e segura cada uma por um tempo. */
  teclar(teclas: string, milissegundos = 0): Promise<void> {
    const acordes = teclas.split(' ').map((acorde) => acorde.split('+').map((t) => TECLAS[t] ?? t));
    return this.apertar(acordes, milissegundos);
  }

  digitar(texto: string): Promise<void> {
    return this.apertar(
      [...texto].map((letra) => [letra]),
      0,
    );
  }

  /** Faz algo dentro de um `<iframe>`. */
  async noQuadro<T>(seletor: string, fazer: () => Promise<T>): Promise<T> {
    await this.mandar('SwitchToFrame', { element: Object.values(await this.ver(seletor))[0] });
    return fazer().finally(() => this.mandar('SwitchToFrame', { id: null }));
  }

  /** O texto do arquivo que um gesto faz baixar. */
  async baixar(gesto: () => Promise<void>): Promise<string> {
    const { baixados } = this.firefox;
    for (const velho of listar(baixados)) rmSync(join(baixados, velho));
    await gesto();
    const inteiro = (nome: string) =>
      !nome.endsWith('.part') && statSync(join(baixados, nome)).size;
    return ler(baixados, await insistir('o download', async () => listar(baixados).find(inteiro)));
  }

  /** Escolhe um arquivo no lugar da janela que um gesto abriria. */
  async enviar(nome: string, texto: string, gesto: () => Promise<void>): Promise<void> {
    const arquivo = join(this.firefox.baixados, nome);
    gravar(arquivo, texto);
    await this.avaliar(`void (HTMLInputElement.prototype.click = function () {
      this.dataset.escolha = this.hidden = true; if (!this.isConnected) document.body.append(this); })`);
    await gesto();
    const campo = await insistir('a escolha', () => this.avaliar<object>(`$('[data-escolha]')`));
    await this.mandar('ElementSendKeys', { id: Object.values(campo)[0], text: arquivo });
  }

  async fotografar(nome: string): Promise<void> {
    await dormir(600);
    this.guardar(`${nome}.png`, await this.mandar('TakeScreenshot', { full: false }));
  }

  async imprimir(nome: string): Promise<void> {
    this.guardar(`${nome}.pdf`, await this.mandar('Print', { page: { width: 21, height: 29.7 } }));
  }

  private guardar(nome: string, base64: string): void {
    gravar(join(this.fotos, nome), Buffer.from(base64, 'base64'));
  }

  private async apertar(acordes: string[][], duration: number): Promise<void> {
    const actions = acordes.flatMap((teclas) => [
      ...teclas.map((value) => ({ type: 'keyDown', value })),
      ...(duration ? [{ type: 'pause', duration }] : []),
      ...teclas.map((value) => ({ type: 'keyUp', value })).reverse(),
    ]);
    await this.mandar('PerformActions', { actions: [{ type: 'key', id: 'teclado', actions }] });
  }

  private mandar<T>(comando: string, parametros = {}): Promise<T> {
    return this.firefox.controle.mandar(`WebDriver:${comando}`, parametros);
  }
}
