import ts from 'typescript';
import { textoEhGlobal } from './ehGlobal';
import type { Projeto } from '../../projeto/Projeto';
import { resolver } from '../traducao/caminhos';

/** O texto que cada arquivo mudado tinha quando o projeto compilava; `undefined` se ele é novo. */
export type Originais = ReadonlyMap<string, string | undefined>;

const importacoes = new Map<string, { texto: string; modulos: readonly string[] }>();

/** Os arquivos em que uma mudança pode ter criado um erro: os mudados, e quem depende deles. */
export function suspeitos(projeto: Projeto, originais: Originais): string[] {
  const fontes = [...projeto].filter(([arquivo]) => arquivo.endsWith('.ts'));
  const valeParaTodos = [...originais].some(
    ([arquivo, original]) => ehGlobal(arquivo, original) || ehGlobal(arquivo, projeto.get(arquivo)),
  );
  if (valeParaTodos) return fontes.map(([arquivo]) => arquivo);

  const atingidos = new Set([...originais.keys()].map(modulo));
  for (const atingido of atingidos) {
    for (const [arquivo, texto] of fontes) {
      if (importados(arquivo, texto).includes(atingido)) atingidos.add(modulo(arquivo));
    }
  }
  return fontes.map(([arquivo]) => arquivo).filter((arquivo) => atingidos.has(modulo(arquivo)));
}

/** O que um arquivo assim declara é visto também por quem não o importa. */
function ehGlobal(arquivo: string, texto: string | undefined): boolean {
  return arquivo.endsWith('.ts') && texto !== undefined && textoEhGlobal(arquivo, texto);
}

function importados(arquivo: string, texto: string): readonly string[] {
  const lembrado = importacoes.get(arquivo);
  if (lembrado?.texto === texto) return lembrado.modulos;
  const { importedFiles } = ts.preProcessFile(texto);
  const modulos = importedFiles.map(({ fileName }) => modulo(resolver(arquivo, fileName)));
  importacoes.set(arquivo, { texto, modulos });
  return modulos;
}

/** `a/b.ts`, `a/b.js`, `a/b/index.ts` e `a/b` podem todos responder ao mesmo `import`. */
function modulo(caminho: string): string {
  return caminho.replace(/(\/index)?(\.d)?(\.[tj]s)?$/, '');
}
