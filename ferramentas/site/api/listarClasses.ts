import { ReflectionKind, type Router } from 'typedoc';
import type { ClasseDaApi } from '../classesDaApi';
import type { Guia } from './Guia';

/** O que o manual e a busca precisam saber de cada classe e de cada interface. */
export function listarClasses(guia: Guia, router: Router): ClasseDaApi[] {
  return guia.exportados
    .filter((item) => item.kindOf(ReflectionKind.ClassOrInterface))
    .map((classe) => ({
      nome: classe.name,
      pasta: classe.parent?.name ?? '',
      endereco: `api/${router.getFullUrl(classe)}`,
      resumo: (classe.comment?.getShortSummary(true) ?? [])
        .map(({ text }) => text.replaceAll('`', ''))
        .join(''),
      membros: (classe.children ?? [])
        .filter((membro) => !membro.inheritedFrom && !membro.kindOf(ReflectionKind.Constructor))
        .map(({ name }) => name),
    }));
}
