import Papa from 'papaparse';
import type { Estudante, Turma } from './Turma';

/** Uma data como 09/03/2026 14:05, no fuso deste computador. */
export function escreverData(data: Date): string {
  return data.toLocaleString('pt-BR', { dateStyle: 'short', timeStyle: 'short' }).replace(',', '');
}

/** A turma em CSV, como o Excel em português espera: ponto e vírgula, e a marca do UTF-8. */
export function planilha(turma: Turma, emOrdem: readonly Estudante[]): string {
  const capitulos = [...turma.sumario];
  // "3/5" viraria 3 de maio: o placar ocupa duas colunas.
  const fields = [
    ...['Nome', 'Capítulo atual', 'Título', 'Verificações que passam', 'Total de verificações'],
    ...['Capítulos concluídos', 'Desafios', 'Última atividade', 'Arquivo', 'Observação'],
    'Capítulos em que usou a solução',
    ...capitulos.map(([, { numero }]) => `Capítulo ${numero}`),
  ];
  const data = emOrdem.map((um) => [
    ...[um.nome, um.capitulo, um.titulo, um.placar?.passaram, um.placar?.total],
    ...[um.concluidos, um.desafios, escreverData(um.data), um.arquivo, turma.observacao(um)],
    um.solucoes,
    ...capitulos.map(([id]) => um.situacoes.get(id)?.frase),
  ]);
  const opcoes = {
    delimiter: ';',
    // Um nome como "=1+1" viraria uma fórmula.
    escapeFormulae: /^\s*[=+\-@＝＋－＠]|^[\t\r]/,
    // "Ana,=1+1" também, em uma planilha que separa ainda nas vírgulas e nas tabulações.
    quotes: (valor: unknown) => /[,\t]/.test(String(valor)),
  };
  return `\uFEFF${Papa.unparse({ fields, data }, opcoes)}\r\n`;
}
