import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

type Resposta = [tipo: 1, numero: number, erro: { error: string; message: string } | null, unknown];

/**
 * O controle remoto que todo Firefox traz, até o 115 do Windows 7: os comandos do WebDriver, em
 * mensagens `TAMANHO:JSON`. O Playwright só dirige um Firefox alterado por ele.
 */
export class Marionette {
  private recebido = Buffer.alloc(0);
  private ultimo = 0;
  private readonly esperando = new Map<number, (resposta: Resposta) => void>();

  private constructor(private readonly conexao: Socket) {
    conexao.on('data', (trecho) => this.receber(trecho));
    conexao.on('error', () => {});
    conexao.on('close', () => {
      const erro = { error: 'fim', message: 'O Firefox fechou.' };
      for (const [numero, responder] of this.esperando) responder([1, numero, erro, null]);
    });
  }

  static async conectar(porta: number): Promise<Marionette> {
    const conexao = connect(porta, '127.0.0.1');
    // A primeira mensagem é só um cumprimento.
    await once(conexao, 'data');
    return new Marionette(conexao);
  }

  async mandar<T = unknown>(comando: string, parametros: object = {}): Promise<T> {
    if (this.conexao.destroyed) throw new Error('O Firefox fechou.');
    const numero = ++this.ultimo;
    const mensagem = JSON.stringify([0, numero, comando, parametros]);
    this.conexao.write(`${Buffer.byteLength(mensagem)}:${mensagem}`);
    const [, , erro, resultado] = await new Promise<Resposta>((responder) =>
      this.esperando.set(numero, responder),
    );
    this.esperando.delete(numero);
    if (erro) throw new Error(`${erro.error}: ${erro.message}`);
    return (
      resultado && typeof resultado === 'object' && 'value' in resultado
        ? resultado.value
        : resultado
    ) as T;
  }

  private receber(trecho: Buffer): void {
    this.recebido = Buffer.concat([this.recebido, trecho]);
    for (let inicio; (inicio = this.recebido.indexOf(':') + 1) > 0;) {
      const fim = inicio + Number(this.recebido.toString('utf8', 0, inicio - 1));
      if (this.recebido.length < fim) return;
      const resposta: Resposta = JSON.parse(this.recebido.toString('utf8', inicio, fim));
      this.recebido = this.recebido.subarray(fim);
      this.esperando.get(resposta[1])?.(resposta);
    }
  }
}
