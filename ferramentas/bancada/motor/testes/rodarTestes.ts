import type * as Subconjunto from './subconjunto';
import { Carregador } from '../execucao/Carregador';
import type { Tempo } from '../execucao/Cronometro';
import { explicarErro } from '../execucao/falhas';
import type { Modulos, Programa } from '../execucao/Programa';
import { Vigia } from '../execucao/Vigia';
import type { Teste } from '../Motor';
import { ComparacaoFalhou, expect } from './expect';

type Corpo = () => unknown;

/** Faz o papel do Vitest. Não usa o DOM: serve em um worker e no Node. */
export async function rodarTestes(
  programa: Programa,
  bibliotecas: Modulos,
  tempo?: Tempo,
): Promise<Teste[]> {
  const testes: Teste[] = [];
  let parada: Error | undefined;
  let interromper: ((erro: Error) => void) | undefined;
  const vigia = new Vigia((erro) => interromper?.((parada = erro)), tempo);
  const carregador = new Carregador({ vigia });
  carregador.conhecer({ ...bibliotecas, ...programa.modulos });

  /** Roda um pedaço. A parada do vigia o reprova mesmo que alguém a engula. */
  const tentar = async (arquivo: string, nome: string, corpo: Corpo): Promise<Teste> => {
    // O respiro zera o cronômetro: cada teste tem o seu próprio prazo.
    await new Promise((seguir) => setTimeout(seguir));
    try {
      await new Promise((terminar, falhar) => {
        interromper = falhar;
        Promise.resolve(corpo()).then(terminar, falhar);
      });
      return { arquivo, nome, passou: true };
    } catch (erro) {
      return { arquivo, nome, passou: false, ...explicar(erro, programa.modulos) };
    }
  };

  for (const arquivo of programa.entradas) {
    const pedidos: [string, Corpo][] = [];
    const vitest: typeof Subconjunto = {
      describe: (_assunto, corpo) => corpo(),
      it: (frase, corpo) => void pedidos.push([frase, corpo]),
      expect,
    };
    // Como no Vitest, cada arquivo de testes começa com o projeto zerado.
    carregador.esquecer(Object.keys(programa.modulos));
    carregador.fornecer('vitest', vitest);
    const carga = await tentar(arquivo, 'O código ainda não roda até o fim', async () => {
      await carregador.importar(arquivo);
      if (pedidos.length === 0) throw new Error(`Não há nenhum it(...) em ${arquivo}.`);
    });
    if (!carga.passou) testes.push(carga);
    for (const [nome, corpo] of carga.passou ? pedidos : []) {
      if (!parada) testes.push(await tentar(arquivo, nome, corpo));
    }
    if (parada) break;
  }
  return testes;
}

function explicar(erro: unknown, modulos: Modulos): Pick<Teste, 'explicacao' | 'lugar' | 'pilha'> {
  const { mensagem, ajuda, pilha } = explicarErro(erro, modulos);
  const partes = erro instanceof ComparacaoFalhou ? [mensagem] : [mensagem, ajuda];
  return {
    explicacao: partes.filter(Boolean).join('\n'),
    lugar: pilha.find(({ arquivo }) => !arquivo.startsWith('verificacoes/')),
    pilha,
  };
}
