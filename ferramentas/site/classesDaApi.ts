import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ler } from '../sistema/arquivos';

/** Onde a API anota as suas classes e interfaces, para o manual e para a busca. */
export const CLASSES_DA_API = 'api/classes.json';

/** Uma classe ou uma interface que tem página na API. */
export interface ClasseDaApi {
  readonly nome: string;
  /** A pasta em que a API a mostra, como `model/wumboss`. */
  readonly pasta: string;
  /** A página, a partir da raiz do site. */
  readonly endereco: string;
  /** O primeiro parágrafo do comentário. */
  readonly resumo: string;
  /** Os membros que ela mesma declara. */
  readonly membros: readonly string[];
}

/** As classes que a API deixou no site. Nenhuma, se ela ainda não foi construída. */
export function lerClassesDaApi(site: string): ClasseDaApi[] {
  return existsSync(join(site, CLASSES_DA_API)) ? JSON.parse(ler(site, CLASSES_DA_API)) : [];
}

/**
 * A classe de que uma página do manual fala. Se várias têm o nome, vale a do jogo que dá nome à
 * página, depois a do Wumboss, depois a do modelo. Se a dúvida continua, nenhuma.
 * @param pagina - O nome do arquivo, sem o `.md`.
 */
export function classeCitada(
  classes: readonly ClasseDaApi[],
  nome: string,
  pagina: string,
): ClasseDaApi | undefined {
  let candidatas = classes.filter((classe) => classe.nome === nome);
  for (const preferida of [pagina, 'wumboss', 'model']) {
    const dela = candidatas.filter(({ pasta }) => pasta.split('/', 2).includes(preferida));
    if (dela.length > 0) candidatas = dela;
  }
  return candidatas.length === 1 ? candidatas[0] : undefined;
}
