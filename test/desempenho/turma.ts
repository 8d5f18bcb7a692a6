import { spawn } from 'node:child_process';
import { Agent, get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { CAPITULO, construirCapitulo, SAIDA } from './capitulo';
import { comAba, comNavegador, exigir } from './abas';
import { numero, type Linha } from './tabela';

const ALUNOS = 40;
/** Quantas conexões um navegador abre para o mesmo servidor. */
const CONEXOES = 6;
const PACIENCIA = 60_000;

/** Um arquivo que o navegador pediu, e os cabeçalhos com que o pediu. */
interface Pedido {
  readonly url: string;
  readonly headers: Record<string, string>;
}

/** Põe uma turma inteira a abrir o mesmo capítulo no mesmo instante, sem nada em cache. */
export async function medirTurma(): Promise<Linha[]> {
  construirCapitulo();
  const servidor = spawn(process.execPath, [join(SAIDA, 'cli', 'wumboss.js'), '--porta', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const pedidos = await anotarPedidos(
      `${await lerEndereco(servidor.stdout)}${CAPITULO}/index.html`,
    );
    const inicio = performance.now();
    const turma = await Promise.all(Array.from({ length: ALUNOS }, () => repetir(pedidos)));
    const segundos = (performance.now() - inicio) / 1000;

    const certos = await repetir(pedidos);
    const falhas = turma.flatMap((tamanhos) =>
      tamanhos.filter((bytes, i) => bytes === undefined || bytes !== certos[i]),
    ).length;
    const MB = certos.reduce((soma: number, bytes) => soma + (bytes ?? 0), 0) / 1e6;
    return [
      {
        medida: `${ALUNOS} pessoas abrem um capítulo ao mesmo tempo`,
        valor:
          `${falhas} falhas em ${numero(ALUNOS * pedidos.length)} pedidos ` +
          `(${numero(MB, 1)} MB para cada uma, em ${numero(segundos, 1)} s)`,
        meta: 'nenhuma falha',
        cumpriu: falhas === 0,
      },
    ];
  } finally {
    servidor.kill();
  }
}

async function lerEndereco(input: Readable): Promise<string> {
  for await (const linha of createInterface({ input })) {
    const endereco = /http:\/\/127\.0\.0\.1:\d+\//.exec(linha);
    if (endereco) return endereco[0];
  }
  throw new Error('O wumboss não pôs o site no ar.');
}

/** O que um navegador de verdade pede, até a oficina rodar o jogo e verificar o capítulo. */
function anotarPedidos(endereco: string): Promise<Pedido[]> {
  return comNavegador((navegador) =>
    comAba(navegador, async ({ pagina }) => {
      const pedidos: Promise<Pedido>[] = [];
      pagina.setDefaultTimeout(3 * PACIENCIA);
      pagina.on('request', (pedido) => {
        const url = pedido.url();
        if (!url.startsWith('http')) return;
        pedidos.push(pedido.allHeaders().then((headers) => ({ url, headers })));
      });
      await pagina.goto(endereco);
      await pagina.locator('[data-estado=rodando]').waitFor();
      await pagina.locator('.conferencia').getByRole('button', { name: 'Verificar' }).click();
      await pagina.locator('[data-resultado=falhou]').waitFor();
      exigir(pedidos.length > 1, 'O capítulo abriu sem pedir nada ao servidor.');
      return Promise.all(pedidos);
    }),
  );
}

/** Faz os pedidos de uma pessoa, e diz quantos bytes vieram em cada um. Uma falha dá `undefined`. */
async function repetir(pedidos: readonly Pedido[]): Promise<(number | undefined)[]> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONEXOES });
  const baixar = ({ url, headers }: Pedido) =>
    new Promise<number | undefined>((dar) => {
      get(url, { agent, headers, signal: AbortSignal.timeout(PACIENCIA) }, (resposta) => {
        // Ao pedir de novo o que já tem, como o ícone, o navegador só pergunta se a cópia ainda vale.
        const esperado = headers['if-none-match'] ? 304 : 200;
        let bytes = 0;
        resposta.on('data', (pedaco: Buffer) => (bytes += pedaco.length));
        resposta.on('close', () =>
          dar(resposta.complete && resposta.statusCode === esperado ? bytes : undefined),
        );
      }).on('error', () => dar(undefined));
    });
  const tamanhos = await Promise.all(pedidos.map(baixar));
  agent.destroy();
  return tamanhos;
}
