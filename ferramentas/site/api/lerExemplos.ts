import { join, posix } from 'node:path';
import { lerBlocos } from '../../capitulos/blocos';
import { ler, listar, RAIZ } from '../../sistema/arquivos';

/** Aquilo que um exemplo ensina a usar. */
export interface Alvo {
  /** O arquivo, sem o `.ts`, que tem o nome do que exporta: `model/wumboss/Inimigo`. */
  readonly simbolo: string;
  readonly membros: readonly string[];
}

/** Um arquivo inteiro, pronto para ser copiado. */
export interface Exemplo {
  readonly titulo: string;
  /** Onde ele está guardado. */
  readonly origem: string;
  /** Onde quem o copia deve salvá-lo. As importações do código partem de lá. */
  readonly destino: string;
  readonly codigo: string;
  readonly alvos: readonly Alvo[];
}

const PASTA = 'docs/exemplos';

/** Os exemplos marcados nas páginas do manual, e os de `docs/exemplos/`. */
export function lerExemplos(raiz = RAIZ): Exemplo[] {
  const doManual = listar(join(raiz, 'docs'))
    .filter((nome) => nome.endsWith('.md'))
    .flatMap((nome) => lerPagina(`docs/${nome}`, ler(raiz, 'docs', nome)));
  const avulsos = listar(join(raiz, PASTA))
    .filter((nome) => nome.endsWith('.ts'))
    .map((nome) => lerArquivo(`${PASTA}/${nome}`, ler(raiz, PASTA, nome)));
  return [...doManual, ...avulsos.map((exemplo) => levarAoDestino(exemplo, avulsos))];
}

/** O trecho em que uma classe declara um membro. Conta com o código já formatado. */
export function trechoDe(codigo: string, membro: string): string | undefined {
  const inicio = `^  (?:(?:protected|override|readonly|get) )*${membro}`;
  const trecho = new RegExp(`${inicio}(?: = .*;$|\\(.*\\{$[^]*?^  \\})`, 'm').exec(codigo)?.[0];
  return trecho?.replace(/^ {2}/gm, '');
}

function lerAlvos(texto: string): Alvo[] {
  const marcas = texto.matchAll(/^(?:\/\/|<!--) Exemplo de ([\w/]+)(?:: ([\w, ]*\w))?/gm);
  return [...marcas].map(([, simbolo = '', membros]) => ({
    simbolo,
    membros: membros?.split(/, */) ?? [],
  }));
}

/** Em uma página, o exemplo é o primeiro bloco com `arquivo=` de cada seção marcada. */
function lerPagina(origem: string, texto: string): Exemplo[] {
  return texto.split(/^## /m).flatMap((secao) => {
    const alvos = lerAlvos(secao);
    const bloco = alvos.length > 0 && lerBlocos(secao).find(({ papel }) => papel === 'arquivo');
    if (!bloco) return [];
    const [titulo = ''] = secao.split('\n');
    return [{ titulo, origem, destino: bloco.arquivo, codigo: bloco.conteudo, alvos }];
  });
}

function lerArquivo(origem: string, texto: string): Exemplo {
  const [cabecalho = '', titulo, pasta] =
    /^\/\/ (.+)\n(?:\/\/ Exemplo de .+\n)+\/\/ Vai em (\S+)\n/.exec(texto) ?? [];
  if (!titulo || !pasta) {
    throw new Error(`${origem} deve começar com "// Título", "// Exemplo de …" e "// Vai em …".`);
  }
  const destino = posix.join(pasta, posix.basename(origem));
  const codigo = texto.slice(cabecalho.length);
  return { titulo, origem, destino, codigo, alvos: lerAlvos(cabecalho) };
}

/** Refaz as importações, para que o código funcione na pasta em que vai ser colado. */
function levarAoDestino(exemplo: Exemplo, vizinhos: readonly Exemplo[]): Exemplo {
  const codigo = exemplo.codigo.replace(/(?<= from ')\.[^']+/g, (caminho) => {
    const arquivo = `${posix.join(PASTA, caminho)}.ts`;
    const alvo = vizinhos.find(({ origem }) => origem === arquivo)?.destino ?? arquivo;
    const novo = posix.relative(posix.dirname(exemplo.destino), alvo).replace(/\.ts$/, '');
    return novo.startsWith('.') ? novo : `./${novo}`;
  });
  return { ...exemplo, codigo };
}
