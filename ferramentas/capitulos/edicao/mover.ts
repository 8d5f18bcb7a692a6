import { posix } from 'node:path';
import ts from 'typescript';
import type { Projeto } from '../../bancada/projeto/Projeto';
import { CAPITULOS } from '../Fonte';

/** De cada caminho para o novo. Os que terminam em `/` são pastas. */
export type Destinos = ReadonlyMap<string, string>;

const BLOCO = /^(`{3,})\w+ (?:arquivo|solucao|apagar)=(\S+)\n[\s\S]*?^\1$/gm;
/** Um caminho relativo: entre aspas, no código, ou entre parênteses, em um link. */
const RELATIVO = /(?<=['"`]!?)\.{1,2}\/[^'"`\s?#]*|(?<=\]\()(?!\w+:)[^)\s?#]+/g;
/** Um caminho a partir da raiz, como os do texto e os de capitulo.json. */
const DA_RAIZ = /(?<![\w./-])(?:[\w-]+\/)+(?:[\w-]+(?:\.\w+)*)?/g;
const FINAIS = ['', '.ts', '.d.ts', '.js'];

/** O lugar novo de um arquivo ou de uma pasta. Vale o destino mais específico. */
export function destinoDe(caminho: string, destinos: Destinos): string {
  for (let pasta = caminho; pasta; pasta = pasta.replace(/[^/]*\/?$/, '')) {
    const destino = destinos.get(pasta);
    if (destino !== undefined) return destino + caminho.slice(pasta.length);
  }
  return caminho;
}

/**
 * Muda arquivos de lugar no jogo, nos testes, no manual e em todos os passos, e corrige as
 * importações e as citações. O que um editor já moveu ou já corrigiu fica como está.
 */
export function mover(repositorio: Projeto, destinos: Destinos): Projeto {
  const mapa = new Mapa(repositorio, destinos);
  return new Map(
    [...repositorio].map(([arquivo, texto]) => {
      const [pasta, virtual] = separar(arquivo);
      const novo = pasta + destinoDe(virtual, destinos);
      return [novo, mapa.corrigir(texto, arquivo)];
    }),
  );
}

/** Um arquivo de `fornecidos/` ou de `verificacoes/` importa como se estivesse no projeto. */
function separar(arquivo: string): [pasta: string, virtual: string] {
  const capitulo = new RegExp(`^${CAPITULOS}[^/]+/(fornecidos/|(?=verificacoes/))`);
  const pasta = capitulo.exec(arquivo)?.[0] ?? '';
  return [pasta, arquivo.slice(pasta.length)];
}

/**
 * No código, só é o caminho de um arquivo o que está em um `import`, em um glob ou em um `new URL`.
 * O resto são endereços do site, ou o código de outro projeto, escrito dentro de um texto.
 */
function caminhosDoCodigo(codigo: string): (onde: number) => boolean {
  let fonte: ts.SourceFile | undefined;
  const pedeArquivo = (no: ts.Node): boolean =>
    ts.isCallOrNewExpression(no)
      ? /^(import|import\.meta\.glob|URL)$/.test(no.expression.getText(fonte))
      : ts.isImportDeclaration(no) || ts.isExportDeclaration(no) || ts.isImportTypeNode(no);
  return (onde) => {
    const procurar = (no: ts.Node): boolean | undefined =>
      no.pos <= onde && onde < no.end && (pedeArquivo(no) || no.forEachChild(procurar));
    return !!procurar((fonte ??= ts.createSourceFile('codigo.ts', codigo, ts.ScriptTarget.Latest)));
  };
}

class Mapa {
  /** Todo arquivo e toda pasta que existem em algum ponto, antes da mudança. */
  private readonly conhecidos = new Set<string>();
  private readonly origens: Destinos;

  constructor(
    repositorio: Projeto,
    private readonly destinos: Destinos,
  ) {
    this.origens = new Map([...destinos].map(([de, para]) => [para, de]));
    const dosBlocos = [...repositorio]
      .filter(([arquivo]) => arquivo.startsWith(CAPITULOS))
      .flatMap(([, texto]) => [...texto.matchAll(BLOCO)].map(([, , arquivo = '']) => arquivo));
    const reais = [...repositorio.keys()].flatMap((arquivo) => [arquivo, separar(arquivo)[1]]);
    for (let caminho of [...reais, ...dosBlocos, ...destinos.keys()]) {
      for (; caminho; caminho = caminho.replace(/[^/]*\/?$/, '')) this.conhecidos.add(caminho);
    }
  }

  corrigir(texto: string, arquivo: string): string {
    if (!/\.(ts|js|cjs|md|json|css|html|yml)$/.test(arquivo)) return texto;
    const blocos: string[] = [];
    const semBlocos = texto.replace(BLOCO, (bloco, _cerca, dono: string) => {
      // No manual, um bloco também mostra um arquivo, com as importações que ele teria.
      return `\0${blocos.push(this.corrigirRelativos(bloco, dono)) - 1}\0`;
    });
    const dono = arquivo.endsWith('/capitulo.json') ? undefined : separar(arquivo)[1];
    const ehCaminho = /\.(ts|c?js)$/.test(arquivo) ? caminhosDoCodigo(semBlocos) : undefined;
    return (
      dono ? this.corrigirRelativos(semBlocos, dono, ehCaminho) : this.corrigirEnganos(semBlocos)
    )
      .replace(/\0(\d+)\0/g, (_, i: string) => blocos[Number(i)] ?? '')
      .replace(DA_RAIZ, (caminho) => this.seguir(caminho) ?? caminho);
  }

  private corrigirEnganos(ficha: string): string {
    return ficha.replace(/"arquivo": "(.+?)",[^]*?"errado": ".*"/g, (engano, dono: string) =>
      this.corrigirRelativos(engano, dono),
    );
  }

  private corrigirRelativos(
    texto: string,
    dono: string,
    ehCaminho?: (onde: number) => boolean,
  ): string {
    const pastaNova = posix.dirname(destinoDe(dono, this.destinos));
    return texto.replace(RELATIVO, (nome, onde: number) => {
      const [, fixo = '', curinga = ''] = /^(.*?)((?:[^/]*[*{$].*)?)$/.exec(nome) ?? [];
      // Solto no código, "../" quase sempre é um endereço do site, e não uma pasta daqui.
      const emLink = texto[onde - 1] === '(';
      if (!emLink && !curinga && /^[./]*$/.test(fixo)) return nome;
      for (const pasta of new Set([dono, destinoDe(dono, this.origens)].map(posix.dirname))) {
        const alvo = posix.join(pasta, fixo);
        const novo = this.seguir(alvo) ?? (emLink ? destinoDe(alvo, this.destinos) : undefined);
        if (novo === undefined) continue;
        if (novo === alvo && pasta === pastaNova) return nome;
        const relativo = posix.relative(pastaNova, novo) + (novo.endsWith('/') ? '/' : '');
        const completo = relativo.startsWith('..') || emLink ? relativo : `./${relativo}`;
        const corrigido = completo.replace('//', '/') + curinga;
        return corrigido === nome || ehCaminho?.(onde) === false ? nome : corrigido;
      }
      return nome;
    });
  }

  /** O novo caminho de algo que existe, escrito do mesmo jeito: com ou sem o `.ts`, ou a barra. */
  private seguir(caminho: string): string | undefined {
    if (caminho === './') return caminho;
    const final = [...FINAIS, '/'].find((um) => this.conhecidos.has(caminho + um));
    if (final === undefined) return undefined;
    const novo = destinoDe(caminho + final, this.destinos);
    return novo.slice(0, novo.length - final.length);
  }
}
