// Todos os capítulos em um arquivo do site, que a oficina e o comando `wumboss oficina` leem.
import { diferenca, mudar, type Mudancas, type Projeto } from '../bancada/projeto/Projeto';
import {
  criarPasso,
  temCodigo,
  type Capitulo,
  type CapituloSemTexto,
  type Passo,
} from './Capitulo';
import { numerarTextos, type Arquivos } from './numerarTextos';

/** O que o pacote leva. */
export interface Tutorial {
  /** Só os que têm código. */
  readonly capitulos: readonly CapituloSemTexto[];
  /** O que o projeto npm de quem aprende tem de igual em todos os capítulos. */
  readonly molde: Projeto;
}

/** O nome do pacote, dentro de `tutorial/`. */
export const ARQUIVO_DOS_CAPITULOS = 'capitulos.js';

/** A variável global em que o script deixa o texto para {@link desempacotar}. */
export const VARIAVEL = 'capitulosDoWumboss';

const ABERTURA = `var ${VARIAVEL} = `;

type PassoNoPacote = { nome: string } & Record<'mudancas' | 'fornecidos', Arquivos>;

/** Do início de um capítulo, só entra o que mudou desde o fim do anterior. */
type Conteudo = Record<'inicio' | 'fornecidos' | 'solucao' | 'verificacoes', Arquivos> & {
  passos: PassoNoPacote[];
};

interface Pacote {
  readonly capitulos: readonly (Omit<CapituloSemTexto, keyof Conteudo | 'fim'> & Conteudo)[];
  readonly molde: Arquivos;
  readonly textos: readonly string[];
}

/** O pacote, como um script clássico. Ler um JSON é mais rápido que ler o mesmo dado como código. */
export function empacotar(capitulos: readonly Capitulo[], molde: Projeto): string {
  return ABERTURA + JSON.stringify(JSON.stringify(encolher(capitulos.filter(temCodigo), molde)));
}

/** Lê o script de {@link empacotar} sem rodá-lo. */
export function lerPacote(script: string): Tutorial {
  return desempacotar(JSON.parse(script.slice(ABERTURA.length)));
}

/** Refaz os capítulos, com o projeto inteiro em cada ponto. */
export function desempacotar(json: string): Tutorial {
  const pacote: Pacote = JSON.parse(json);
  const ler = (arquivos: Arquivos): Mudancas =>
    new Map(Object.entries(arquivos).map(([nome, numero]) => [nome, pacote.textos[numero ?? -1]]));
  const projeto = (arquivos: Arquivos): Projeto => mudar(new Map(), ler(arquivos));

  let fim: Projeto = new Map();
  const capitulos = pacote.capitulos.map((capitulo): CapituloSemTexto => {
    const inicio = (fim = mudar(fim, ler(capitulo.inicio)));
    const passos = capitulo.passos.map(({ nome, mudancas, fornecidos }) => {
      const passo = criarPasso(nome, fim, ler(mudancas), ler(fornecidos));
      fim = passo.depois;
      return passo;
    });
    return {
      ...{ ...capitulo, inicio, passos, fim },
      fornecidos: ler(capitulo.fornecidos),
      solucao: criarPasso('solucao', fim, ler(capitulo.solucao), new Map()),
      verificacoes: projeto(capitulo.verificacoes),
    };
  });
  return { capitulos, molde: projeto(pacote.molde) };
}

function encolher(todos: readonly Capitulo[], molde: Projeto): Pacote {
  const { guardar, textos } = numerarTextos();
  const doPasso = ({ nome, mudancas, fornecidos }: Passo): PassoNoPacote => ({
    nome,
    mudancas: guardar(mudancas),
    fornecidos: guardar(fornecidos),
  });
  const capitulos = todos.map((capitulo, i) => ({
    ...capitulo,
    // O JSON deixa de fora o que é `undefined`.
    ...{
      pasta: undefined,
      texto: undefined,
      resumo: undefined,
      enganos: undefined,
      fim: undefined,
    },
    inicio: guardar(diferenca(todos[i - 1]?.fim ?? new Map(), capitulo.inicio)),
    fornecidos: guardar(capitulo.fornecidos),
    passos: capitulo.passos.map(doPasso),
    solucao: guardar(capitulo.solucao.mudancas),
    verificacoes: guardar(capitulo.verificacoes),
  }));
  return { capitulos, molde: guardar(molde), textos };
}
