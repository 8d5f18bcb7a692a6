// Os capítulos do tempo da versão 1 do progresso. O arquivo é uma promessa, e nunca muda.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { RAIZ } from '../../sistema/arquivos';
import { abrirEdicao } from '../../progresso/caderno/edicoes';
import { lerBase } from '../../progresso/formato/versao1/base';
import type { CapituloSemTexto } from '../../capitulos/Capitulo';

const ARQUIVO = join(RAIZ, 'ferramentas/progresso/formato/versao1/capitulos.json.gz');

/** O JSON com as edições. */
export function textoDaBase(): string {
  return gunzipSync(readFileSync(ARQUIVO)).toString();
}

/** Os capítulos, com o projeto inteiro em cada ponto. */
export function lerBaseDaVersao1(): CapituloSemTexto[] {
  return lerBase(textoDaBase()).map(abrirEdicao);
}
