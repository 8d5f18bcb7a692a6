import { baixar } from '../../view/comum/dom/arquivos';
import { quando } from '../bancada/editor/pecas';
import type { Etiqueta } from '../progresso/gaveta/Gaveta';
import type { ParaBaixar } from '../progresso/formato/arquivoDeProgresso';

/** Entrega um arquivo à pessoa. */
export function entregar({ nome, conteudo, tipo }: ParaBaixar): void {
  baixar(nome, conteudo, tipo);
}

/** O nome de alguém, para depois de "de" ou de "como". */
export function nomeDe({ nome }: { readonly nome: string }): string {
  return nome || 'alguém sem nome';
}

/** Até onde a pessoa chegou, e quando: é o que distingue duas com o mesmo nome. */
export function paradeiro({ capitulo, data }: Pick<Etiqueta, 'capitulo' | 'data'>): string {
  return `${capitulo === undefined ? 'Nenhum capítulo' : `Capítulo ${capitulo}`} · ${quando(data)}`;
}
