import type { Falha } from '../Motor';

/** Um `import.meta.glob` já resolvido. */
export interface Glob {
  /** De cada caminho, como quem pediu o vê, para o nome do módulo. */
  readonly arquivos: Readonly<Record<string, string>>;
  readonly eager: boolean;
  readonly exportacao?: string;
}

/** Um arquivo ou uma biblioteca, já em JavaScript, no formato CommonJS. */
export interface Modulo {
  readonly codigo: string;
  /** O campo `mappings` do mapa de fontes: leva de volta às linhas do TypeScript. */
  readonly mapa?: string;
  /** De cada texto escrito em um `import` para o nome do módulo. */
  readonly ligacoes: Readonly<Record<string, string>>;
  /** Os módulos que rodam antes deste, em ordem. */
  readonly antes: readonly string[];
  readonly globs?: readonly Glob[];
  /** Tem um `await` fora de qualquer função. */
  readonly assincrono?: boolean;
  /** Por que ele não pode rodar. */
  readonly falha?: Falha;
}

/** Módulos, pelo nome: `model/Heroi.ts`, `data/sala.csv?raw`, `excalibur`. */
export type Modulos = Readonly<Record<string, Modulo>>;

/** O projeto traduzido. São só dados, para poder viajar até um quadro ou um worker. */
export interface Programa {
  readonly modulos: Modulos;
  readonly entradas: readonly string[];
  /** A página do jogo, com os estilos embutidos e sem os scripts. Nos testes, fica vazia. */
  readonly html: string;
}

/** Os módulos de que as entradas precisam, cada um depois daqueles de que ele depende. */
export function emOrdem(
  entradas: readonly string[],
  dependencias: (nome: string) => readonly string[],
): string[] {
  const vistos = new Set<string>();
  const ordem: string[] = [];
  const visitar = (nome: string): void => {
    if (vistos.has(nome)) return;
    vistos.add(nome);
    dependencias(nome).forEach(visitar);
    ordem.push(nome);
  };
  entradas.forEach(visitar);
  return ordem;
}
