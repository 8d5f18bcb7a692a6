import { ReflectionGroup, ReflectionKind, type DeclarationReflection } from 'typedoc';
import type { Guia } from './Guia';

/** Põe no alto de cada classe o que interessa a quem herda dela, antes dos outros membros. */
export function destacarGanchos(guia: Guia): void {
  for (const classe of guia.exportados.filter((item) => item.kindOf(ReflectionKind.Class))) {
    separar(classe, 'Ganchos', (membro) => guia.ehGancho(membro));
    separar(classe, 'A subclasse declara', ({ flags }) => flags.isAbstract);
  }
}

function separar(
  classe: DeclarationReflection,
  titulo: string,
  entra: (membro: DeclarationReflection) => boolean,
): void {
  const novo = new ReflectionGroup(titulo, classe);
  novo.children = (classe.children ?? []).filter(entra);
  for (const grupo of classe.groups ?? []) {
    grupo.children = grupo.children.filter((membro) => !novo.children.includes(membro));
  }
  classe.groups = [novo, ...(classe.groups ?? [])].filter(({ children }) => children.length > 0);
}
