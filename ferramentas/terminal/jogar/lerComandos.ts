import { createInterface } from 'node:readline';
import { MAIOR_TEXTO } from '../../../controller/arquivos/limites';
import { ErroDoSistema } from '../ErroDoSistema';
import { escrever, type Canal, type Terminal } from '../../../src/cli/Terminal';
import { limitarLinhas } from './limitarLinhas';

const COMPRIDO = `Um comando tem até ${MAIOR_TEXTO.comando.toLocaleString('pt-BR')} caracteres. Pulei este.`;

/** Quem recebe o que é digitado. */
export interface Ouvinte {
  /** Se ainda quer mais comandos. */
  readonly aberta: boolean;
  /** Recebe um comando. Se ele veio de um arquivo, recebe também o número da linha. */
  receber(texto: string, linha?: number): void;
}

/**
 * Entrega a entrada ao ouvinte, linha por linha, até ela acabar (Ctrl+D), o ouvinte fechar ou o
 * programa ser interrompido (Ctrl+C).
 *
 * @param terminal - De onde vêm as linhas.
 * @param tela - Onde mostrar o "> ", se houver alguém digitando.
 * @param ouvinte - Para onde elas vão.
 */
export function lerComandos(terminal: Terminal, tela: Canal, ouvinte: Ouvinte): Promise<void> {
  const { entrada } = terminal;
  const interativo = Boolean(entrada.isTTY && tela.isTTY);
  const leitor = createInterface({
    input: entrada.isTTY ? entrada : entrada.pipe(limitarLinhas()),
    crlfDelay: Infinity,
    ...(interativo && { output: tela, prompt: '> ', historySize: 200 }),
  });

  return new Promise((concluir, falhar) => {
    let linha = 0;
    let fechado = false;
    // Com a janela fechada, até devolver o terminal ao normal dá erro, e o erro traria de volta aqui.
    const fechar = (): void => {
      if (fechado) return;
      fechado = true;
      leitor.close();
    };
    entrada.on('error', fechar);
    leitor.on('line', (texto) => {
      // As linhas que chegaram no mesmo bloco ainda são entregues depois de um close().
      if (fechado) return;
      linha++;
      try {
        if (texto.length > MAIOR_TEXTO.comando)
          escrever(terminal.erros, `Linha ${linha}: ${COMPRIDO}`);
        else if (texto.trim() !== '') ouvinte.receber(texto, entrada.isTTY ? undefined : linha);
        if (!ouvinte.aberta) fechar();
        else if (interativo) leitor.prompt();
      } catch (erro) {
        falhar(erro);
        fechar();
      }
    });
    leitor.on('close', () => {
      fechado = true;
      if (interativo && ouvinte.aberta) escrever(tela, '');
      // Sem isto, o programa ficaria esperando quem escreve na entrada terminar.
      if (!entrada.isTTY) entrada.destroy();
      concluir();
    });
    leitor.on('error', (erro) => {
      if (erro instanceof ErroDoSistema) falhar(erro);
      fechar();
    });
    leitor.on('SIGINT', fechar);
    terminal.aoInterromper(fechar);
    if (interativo) leitor.prompt();
  });
}
