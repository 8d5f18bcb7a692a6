import ts from 'typescript';
import type { Problema } from '../Motor';
import { ajudaPara } from './ajudas';

/** Um erro do TypeScript, do jeito que o editor o mostra. */
export function lerDiagnostico(
  arquivo: string,
  diagnostico: ts.Diagnostic,
  deEscrita: boolean,
): Problema {
  const { file, start: inicio = 0, length = 0, messageText, code } = diagnostico;
  const mensagem = ts.flattenDiagnosticMessageText(messageText, '\n');
  const linha = (file?.getLineAndCharacterOfPosition(inicio).line ?? 0) + 1;
  const ajuda = ajudaPara(code, mensagem, file?.text.split('\n')[linha - 1] ?? '', deEscrita);
  return { arquivo, linha, inicio, fim: inicio + length, mensagem, ajuda, deEscrita };
}
