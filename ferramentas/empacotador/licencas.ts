import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import {
  comentarAvisos,
  juntarAvisos,
  lerAvisos,
  type Aviso,
} from '../../tutorial/projeto/apoio/licencas.js';
import { gravar, ler, RAIZ } from '../sistema/arquivos';

/** Os pacotes que já entraram na parte em construção. As partes são feitas uma de cada vez. */
const daParte = new Set<string>();

/** Conta que estes pacotes, dados pela pasta, vão dentro da parte em construção. */
export function incluir(pacotes: Iterable<string>): void {
  for (const pasta of pacotes) daParte.add(pasta);
}

/**
 * Constrói uma parte, e guarda a lista dos pacotes dela para `licencas.html`.
 * @throws Error se algum deles não tem aviso de licença.
 */
export async function registrarPacotes(
  saida: string,
  parte: string,
  construir: () => Promise<void>,
): Promise<void> {
  daParte.clear();
  await construir();
  exigirAvisos(daParte);
  const pastas = [...daParte].map((pasta) => relative(RAIZ, pasta));
  gravar(registro(saida, parte), JSON.stringify(pastas));
}

/** As pastas dos pacotes de uma parte. Uma parte que não foi construída não tem nenhum. */
export function pacotesDaParte(saida: string, parte: string): string[] {
  if (!existsSync(registro(saida, parte))) return [];
  const pastas: string[] = JSON.parse(ler(registro(saida, parte)));
  return pastas.map((pasta) => join(RAIZ, pasta));
}

/** O comentário com os avisos, para o fim de um arquivo que pode ser passado adiante sozinho. */
export function comentarioDeLicencas(linguagem: 'html' | 'js', pacotes: Iterable<string>): string {
  return comentarAvisos(linguagem, ler(RAIZ, 'LICENSE'), exigirAvisos(pacotes));
}

/** Os avisos, para um arquivo só deles. A marca do começo diz ao navegador que ele é UTF-8. */
export function textoDeLicencas(pacotes: Iterable<string>): string {
  return `\uFEFF${juntarAvisos(ler(RAIZ, 'LICENSE'), exigirAvisos(pacotes))}\n`;
}

function exigirAvisos(pacotes: Iterable<string>): Aviso[] {
  const avisos = lerAvisos(pacotes);
  const mudo = avisos.find(({ texto }) => !texto);
  if (!mudo) return avisos;
  throw new Error(
    `o pacote ${mudo.nome} não traz um arquivo LICENSE, e sem ele não pode ir junto.`,
  );
}

function registro(saida: string, parte: string): string {
  return join(saida, '.pacotes', `${parte}.json`);
}
