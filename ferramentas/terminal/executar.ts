import { citar, maisParecida, separarPalavras } from '../../controller/palavras';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import { ErroDoJogo } from '../../model/nucleo/erros/ErroDoJogo';
import { version } from '../../package.json';
import { ajudaDe, ajudaGeral, usoDe } from './ajuda';
import { subcomando as servir } from './comandos/servir';
import { lerPedido } from './lerPedido';
import type { Subcomando } from '../../src/cli/Subcomando';
import { escrever, type Terminal } from '../../src/cli/Terminal';

const SUBCOMANDOS = Object.values(
  import.meta.glob<Subcomando>(['./comandos/*.ts', '../../src/cli/comandos/*.ts'], {
    eager: true,
    import: 'subcomando',
  }),
);

/** Cumpre uma linha de comando e devolve o código de saída. Nunca lança erro. */
export async function executar(palavras: readonly string[], terminal: Terminal): Promise<number> {
  const [primeira = '-', ...resto] = palavras;
  if (['ajuda', 'help'].includes(primeira)) return executar([...resto, '--help'], terminal);
  const opcoes = palavras.includes('--') ? palavras.slice(0, palavras.indexOf('--')) : palavras;
  const pediu = (...nomes: string[]): boolean => opcoes.some((opcao) => nomes.includes(opcao));

  let escolhido: Subcomando | undefined;
  try {
    escolhido = primeira.startsWith('-') ? undefined : escolherSubcomando(primeira);
    if (pediu('--help', '-h', '--ajuda')) {
      escrever(terminal.saida, escolhido ? ajudaDe(escolhido) : ajudaGeral(SUBCOMANDOS, servir));
      return 0;
    }
    if (pediu('--version', '-v', '--versao')) {
      escrever(terminal.saida, version);
      return 0;
    }
    const subcomando = escolhido ?? servir;
    return await subcomando.executar(lerPedido(escolhido ? resto : palavras, subcomando), terminal);
  } catch (erro) {
    escrever(terminal.erros, explicarErro(erro));
    if (!(erro instanceof ErroDeOpcao)) return 1;
    if (escolhido) escrever(terminal.erros, usoDe(escolhido));
    escrever(terminal.erros, `Ajuda: wumboss ${escolhido ? `${escolhido.nome} ` : ''}--help`);
    return 2;
  }
}

/** A mensagem de um erro, sem a pilha de chamadas. */
export function explicarErro(erro: unknown): string {
  if (erro instanceof ErroDoJogo) return erro.message;
  return `Erro inesperado: ${erro instanceof Error ? erro.message : String(erro)}`;
}

function escolherSubcomando(digitado: string): Subcomando {
  const nome = separarPalavras(digitado).join(' ');
  const subcomando = SUBCOMANDOS.find((outro) => outro.nome === nome);
  if (subcomando) return subcomando;
  const nomes = SUBCOMANDOS.map((outro) => outro.nome);
  const parecido = maisParecida(nome, nomes);
  const saida = parecido ? `Você quis dizer "${parecido}"?` : `Existem: ${nomes.join(', ')}.`;
  throw new ErroDeOpcao(`Não conheço o comando ${citar(digitado)}. ${saida}`);
}
