// O comando `wumboss`. Só este arquivo conhece o processo de verdade.
import 'reflect-metadata';
import { fileURLToPath } from 'node:url';
import { causaDe, codigoDe } from './disco';
import { executar, explicarErro } from './executar';
import { escrever, type Terminal } from '../../src/cli/Terminal';

const terminal: Terminal = {
  get entrada() {
    return process.stdin;
  },
  saida: process.stdout,
  erros: process.stderr,
  ambiente: process.env,
  site: fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url)),
  aoInterromper(parar) {
    for (const sinal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(sinal, parar);
    process.stdout.once('error', parar);
  },
};

process.stderr.on('error', () => {});
process.stdout.on('error', (erro) => {
  // Em "wumboss jogar | head", quem lê vai embora antes do fim, e isso não é uma falha.
  if (codigoDe(erro) === 'EPIPE' || process.exitCode) return;
  escrever(process.stderr, `Não consegui escrever o resultado: ${causaDe(erro)}.`);
  process.exitCode = 1;
});
process.on('uncaughtException', (erro) => {
  escrever(process.stderr, explicarErro(erro));
  process.exit(1);
});

const codigo = await executar(process.argv.slice(2), terminal);
process.exitCode ||= codigo;
