import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { ler, RAIZ } from './arquivos';

/** Roda o Node na raiz do projeto, sem shell, e diz se ele terminou bem. */
export function rodarNode(argumentos: readonly string[]): Promise<boolean> {
  const filho = spawn(process.execPath, argumentos, { cwd: RAIZ, stdio: 'inherit' });
  const repassar = (): void => {
    filho.kill();
    process.exit(143);
  };
  process.once('SIGTERM', repassar);
  return new Promise((resolver, rejeitar) => {
    filho.once('error', rejeitar);
    filho.once('exit', (codigo) => {
      process.off('SIGTERM', repassar);
      resolver(codigo === 0);
    });
  });
}

/** O arquivo de um comando instalado. No Windows, os atalhos de `.bin` só rodam por um shell. */
export function ferramenta(pacote: string, comando = pacote): string {
  const pasta = join(RAIZ, 'node_modules', pacote);
  const { bin } = JSON.parse(ler(pasta, 'package.json'));
  return join(pasta, typeof bin === 'string' ? bin : bin[comando]);
}

/** Mostra a mensagem, sem pilha de chamadas, e encerra. */
export function desistir(motivo: unknown, codigo = 1): never {
  console.error(`\n${motivo instanceof Error ? motivo.message : String(motivo)}`);
  process.exit(codigo);
}

/** Lê as opções da linha de comando; se houver uma errada, mostra o uso e encerra. */
export function lerOpcoes<T extends ParseArgsConfig>(
  configuracao: T,
  uso: string,
): ReturnType<typeof parseArgs<T>>['values'] {
  try {
    return parseArgs(configuracao).values;
  } catch {
    return desistir(`Não entendi "${process.argv.slice(2).join(' ')}".\nUso: ${uso}`, 2);
  }
}
