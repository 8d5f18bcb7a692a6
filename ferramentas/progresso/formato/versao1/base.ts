// Um progresso da versão 1 só guarda o que a pessoa mudou. O resto vem dos capítulos daquele tempo.
import * as v from 'valibot';
import type { Edicao } from '../../caderno/Caderno';
import { carregarScript } from '../../../bancada/projeto/textoEmScript';
import { esquemaDaEdicao } from '../esquemas';

/** Entrega os capítulos como eram na versão 1. */
export type BuscarBase = () => Promise<readonly Edicao[]>;

/** O script que os leva ao navegador, dentro de `tutorial/`. */
export const ARQUIVO_DA_BASE = 'capitulos-da-versao-1.js';

/** O progresso está bom: o que falta é um pedaço do site. A mensagem completa "Este arquivo…". */
export class ErroDeBase extends Error {}

/** Lê as edições, que vêm escritas como em um progresso da versão 2. */
export function lerBase(json: string): Edicao[] {
  const { edicoes, textos } = JSON.parse(json);
  return v.parse(v.array(esquemaDaEdicao(textos)), edicoes);
}

/**
 * Carrega a base uma vez só, e só quando alguém a pede.
 * @param tutorial - O endereço da pasta `tutorial/`, terminado em barra.
 */
export function baseDoSite(tutorial: string): BuscarBase {
  let base: Promise<Edicao[]> | undefined;
  const desistir = (cause: unknown): never => {
    base = undefined;
    throw new ErroDeBase(
      `é de uma oficina mais antiga, e não consegui carregar tutorial/${ARQUIVO_DA_BASE}, que ` +
        'serve para abri-lo. Confira se a pasta do site está inteira, e tente de novo.',
      { cause },
    );
  };
  return () =>
    (base ??= carregarScript(tutorial + ARQUIVO_DA_BASE)
      .then(lerBase)
      .catch(desistir));
}
