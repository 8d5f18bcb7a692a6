import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { afterAll } from 'vitest';
import { executar } from '../../../ferramentas/terminal/executar';

/** Só paredes, chão e saída: nenhuma entidade nova muda o que acontece aqui. */
export const CORREDOR = 'Corredor\nP,P,P,P,P,P\nP,@,_,_,>,P\nP,P,P,P,P,P\n';

/** Uma pasta com espaço e acento no nome, apagada no fim dos testes do arquivo. */
export function pastaDeTeste() {
  const pasta = mkdtempSync(join(tmpdir(), 'wumboss ação '));
  afterAll(() => rmSync(pasta, { recursive: true, force: true, maxRetries: 3 }));
  const gravar = (nome: string, conteudo: string | Uint8Array) => {
    mkdirSync(dirname(join(pasta, nome)), { recursive: true });
    writeFileSync(join(pasta, nome), conteudo);
    return join(pasta, nome);
  };
  return { pasta, gravar };
}

/** Roda uma linha de comando neste mesmo processo, com um terminal de mentira. */
export async function rodar(
  palavras: string[],
  entrada = '',
  { site = '', tela = false, ambiente = {} } = {},
) {
  const escrito = { saida: '', erros: '' };
  const canal = (nome: keyof typeof escrito) => {
    const write = (trecho: Buffer, _: string, pronto: () => void) => {
      escrito[nome] += trecho.toString();
      pronto();
    };
    return Object.assign(new Writable({ write }), { isTTY: tela });
  };
  const codigo = await executar(palavras, {
    entrada: Object.assign(Readable.from([entrada]), { isTTY: tela }),
    saida: canal('saida'),
    erros: canal('erros'),
    ambiente,
    site,
    aoInterromper() {},
  });
  return { codigo, ...escrito };
}
