import { quebrarLinhas } from '../../view/comum/texto/quebrarLinhas';
import type { Subcomando } from '../../src/cli/Subcomando';

type Linha = readonly [termo: string, descricao: string];

const OPCOES_COMUNS: readonly Linha[] = [
  ['-h, --help', 'mostra esta ajuda'],
  ['-v, --version', 'mostra a versão'],
];

/** O texto de `wumboss --help`. */
export function ajudaGeral(subcomandos: readonly Subcomando[], padrao: Subcomando): string {
  return [
    'O Submundo de Wumboss: um jogo, e um tutorial que ensina a construí-lo.',
    'Uso: wumboss [COMANDO] [OPÇÕES]',
    tabela(
      'Comandos:',
      subcomandos.map((um) => [assinatura(um), um.descricao]),
    ),
    tabela(`Sem comando, vale "${padrao.nome}". Opções:`, opcoesDe(padrao)),
    'Para as opções de um comando: wumboss COMANDO --help\n' +
      'Códigos de saída: 0, deu certo; 1, arquivo ou jogo salvo ruim; 2, uso errado.',
  ].join('\n\n');
}

/** O texto de `wumboss COMANDO --help`. */
export function ajudaDe(subcomando: Subcomando): string {
  return [
    `wumboss ${subcomando.nome}: ${subcomando.descricao}.`,
    usoDe(subcomando),
    tabela('Opções:', opcoesDe(subcomando)),
    ['Exemplos:', ...subcomando.exemplos].join('\n  '),
  ].join('\n\n');
}

/** Como se chama um subcomando, em uma linha. */
export function usoDe(subcomando: Subcomando): string {
  const opcoes = Object.keys(subcomando.opcoes).length > 0 ? ' [OPÇÕES]' : '';
  return `Uso: wumboss ${assinatura(subcomando)}${opcoes}`;
}

function assinatura({ nome, argumentos }: Subcomando): string {
  return [nome, ...argumentos].join(' ');
}

function opcoesDe({ opcoes }: Subcomando): Linha[] {
  const proprias = Object.entries(opcoes).map(([nome, { valor = '', descricao }]): Linha => [
    `--${nome} ${valor}`,
    descricao,
  ]);
  return [...proprias, ...OPCOES_COMUNS];
}

function tabela(titulo: string, linhas: readonly Linha[]): string {
  const coluna = Math.max(...linhas.map(([termo]) => termo.length)) + 4;
  const escritas = linhas.map(([termo, descricao]) =>
    quebrarLinhas(`  ${termo}`.padEnd(coluna) + descricao, 79, ' '.repeat(coluna)),
  );
  return [titulo, ...escritas].join('\n');
}
