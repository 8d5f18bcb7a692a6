import ts from 'typescript';
import mensagens from 'typescript/lib/pt-br/diagnosticMessages.generated.json';

interface Interno {
  setLocalizedDiagnosticMessages(mensagens: Record<string, string>): void;
}

/**
 * Põe as mensagens do TypeScript em português. O jeito oficial lê um arquivo do disco, e o
 * navegador não tem disco; esta função é interna, e um teste avisa se ela sumir.
 */
export function falarPortugues(): void {
  (ts as unknown as Interno).setLocalizedDiagnosticMessages(mensagens);
}
