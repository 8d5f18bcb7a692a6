// Todos os capítulos em um arquivo do site, que a oficina e o comando `wumboss oficina` leem.
import { emScript, lerScript } from '../bancada/projeto/textoEmScript';
import { diferenca, mudar, type Mudancas, type Projeto } from '../bancada/projeto/Projeto';
import { temCodigo, type Capitulo, type CapituloSemTexto } from './Capitulo';
import { converter, desdobrar, dobrar, type EdicaoEm } from './Edicao';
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

interface Pacote {
  /** Do início de cada um, só entra o que mudou desde o fim do anterior. */
  readonly capitulos: readonly EdicaoEm<Arquivos>[];
  readonly molde: Arquivos;
  readonly textos: readonly string[];
}

/** O pacote, como um script clássico. Ler um JSON é mais rápido que ler o mesmo dado como código. */
export function empacotar(capitulos: readonly Capitulo[], molde: Projeto): string {
  return emScript(JSON.stringify(encolher(capitulos.filter(temCodigo), molde)));
}

/** Lê o script de {@link empacotar} sem rodá-lo. */
export function lerPacote(script: string): Tutorial {
  return desempacotar(lerScript(script));
}

/** Refaz os capítulos, com o projeto inteiro em cada ponto. */
export function desempacotar(json: string): Tutorial {
  const pacote: Pacote = JSON.parse(json);
  const ler = (arquivos: Arquivos): Mudancas =>
    new Map(Object.entries(arquivos).map(([nome, numero]) => [nome, pacote.textos[numero ?? -1]]));
  const capitulos: CapituloSemTexto[] = [];
  for (const edicao of pacote.capitulos) {
    capitulos.push(desdobrar(converter(edicao, ler), capitulos.at(-1)?.fim));
  }
  return { capitulos, molde: mudar(new Map(), ler(pacote.molde)) };
}

function encolher(todos: readonly Capitulo[], molde: Projeto): Pacote {
  const { guardar, textos } = numerarTextos();
  const capitulos = todos.map((capitulo, i) => {
    const inicio = diferenca(todos[i - 1]?.fim ?? new Map(), capitulo.inicio);
    return converter({ ...dobrar(capitulo), inicio }, guardar);
  });
  return { capitulos, molde: guardar(molde), textos };
}
