import { posix } from 'node:path';
import ts from 'typescript';
import type { Projeto } from '../bancada/projeto/Projeto';
import { textoEhGlobal } from '../bancada/motor/tipos/ehGlobal';
import { pacoteEhGlobal } from './programaEmMemoria';

/** Um arquivo com tudo o que ele importa, de perto ou de longe. Os seus erros só dependem disso. */
export interface Versao {
  readonly numero: number;
  readonly arquivo: string;
  readonly texto: string;
  /** A versão a que leva cada `import` de um arquivo do projeto. */
  readonly importa: Map<string, Versao>;
}

/** Um estado do projeto, como o compilador o vê. */
export interface Estado {
  /** Cada arquivo, depois dos que ele importa. */
  readonly versoes: readonly Versao[];
  /** Os arquivos cujos nomes valem em todo o projeto, sem `import`. */
  readonly globais: readonly Versao[];
  /** Os pacotes importados que também criam nomes globais. */
  readonly pacotes: readonly string[];
  /** Só podem dividir um programa os estados que têm os mesmos nomes globais, e aqui o mesmo texto. */
  readonly ambiente: string;
}

interface Leitura {
  readonly numero: number;
  readonly arquivo: string;
  readonly texto: string;
  readonly global: boolean;
  readonly pacotes: readonly string[];
  /** Os arquivos a que cada `import` relativo pode levar, em ordem de preferência. */
  readonly destinos: ReadonlyMap<string, readonly string[]>;
}

/** Dá a mesma {@link Versao} a um arquivo em todos os estados em que nada do que ele usa mudou. */
export class Versoes {
  private readonly leituras = new Map<string, Map<string, Leitura>>();
  private readonly versoes = new Map<string, Versao>();
  private lidos = 0;

  /** As versões dos arquivos de código de um projeto. */
  de(projeto: Projeto): Estado {
    const vizinhos = new Map<Leitura, Map<string, Leitura>>();
    const emOrdem: Leitura[] = [];
    const visitar = (arquivo: string): Leitura => {
      const leitura = this.ler(arquivo, projeto.get(arquivo) ?? '');
      if (vizinhos.has(leitura)) return leitura;
      const importados = new Map<string, Leitura>();
      vizinhos.set(leitura, importados);
      for (const [nome, destinos] of leitura.destinos) {
        const destino = destinos.find((caminho) => projeto.has(caminho));
        if (destino) importados.set(nome, visitar(destino));
      }
      emOrdem.push(leitura);
      return leitura;
    };
    for (const arquivo of projeto.keys()) if (arquivo.endsWith('.ts')) visitar(arquivo);

    const versoes = new Map<Leitura, Versao>();
    for (const leitura of emOrdem) {
      const alcance = new Set([leitura]);
      for (const uma of alcance) vizinhos.get(uma)?.forEach((outra) => alcance.add(outra));
      const chave = [...alcance].map(({ numero }) => numero).join();
      const { arquivo, texto } = leitura;
      const nova = { numero: this.versoes.size, arquivo, texto, importa: new Map() };
      if (!this.versoes.has(chave)) this.versoes.set(chave, nova);
      versoes.set(leitura, this.versoes.get(chave) ?? nova);
    }
    for (const [leitura, versao] of versoes) {
      for (const [nome, importado] of vizinhos.get(leitura) ?? []) {
        versao.importa.set(nome, versoes.get(importado) as Versao);
      }
    }
    const globais = [...versoes].flatMap(([{ global }, versao]) => (global ? [versao] : []));
    const pacotes = [...new Set(emOrdem.flatMap((leitura) => leitura.pacotes))].sort();
    const ambiente = [...globais.map(({ numero }) => numero), ...pacotes].join();
    return { versoes: [...versoes.values()], globais, pacotes, ambiente };
  }

  private ler(arquivo: string, texto: string): Leitura {
    const anteriores = this.leituras.get(arquivo) ?? new Map<string, Leitura>();
    const leitura = anteriores.get(texto) ?? analisar(this.lidos++, arquivo, texto);
    this.leituras.set(arquivo, anteriores.set(texto, leitura));
    return leitura;
  }
}

function analisar(numero: number, arquivo: string, texto: string): Leitura {
  const nomes = ts.preProcessFile(texto).importedFiles.map(({ fileName }) => fileName);
  const destinosDe = (nome: string): string[] => {
    const base = posix.join(posix.dirname(arquivo), nome).replace(/\.js$|\/$/, '');
    return base.endsWith('.json') ? [base] : [`${base}.ts`, `${base}.d.ts`, `${base}/index.ts`];
  };
  const relativos = nomes.filter(ts.isExternalModuleNameRelative);
  const destinos = new Map(relativos.map((nome) => [nome, destinosDe(nome)]));
  const pacotes = nomes.filter((nome) => !destinos.has(nome) && pacoteEhGlobal(nome));
  return { numero, arquivo, texto, global: textoEhGlobal(arquivo, texto), pacotes, destinos };
}
