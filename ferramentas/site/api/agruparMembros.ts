import { DeclarationReflection, ReferenceType, ReflectionGroup, ReflectionKind } from 'typedoc';
import { linhagem, type Guia } from './Guia';

/** O começo do título de um grupo de membros herdados. */
export const HERDADOS = 'Herdados de';

/**
 * Ordena a página de cada classe: no alto, o que interessa a quem herda dela; depois, os seus
 * próprios membros; no fim, os herdados, em um grupo para cada ancestral.
 */
export function agruparMembros(guia: Guia): void {
  const classes = guia.exportados.filter((item) => item.kindOf(ReflectionKind.ClassOrInterface));
  for (const classe of classes) {
    const membros = classe.children ?? [];
    for (const membro of membros) citarQuemDeclara(membro);

    // O gancho herdado só sobe na classe que tem um exemplo de subclasse.
    const ehBase = guia.exemplosDe(classe).length > 0;
    const podemSubir = membros.filter((membro) => ehBase || !membro.inheritedFrom);
    const abstratos = podemSubir.filter(({ flags }) => flags.isAbstract);
    const ganchos = podemSubir.filter((membro) => guia.ehGancho(membro));
    const noAlto = [...abstratos, ...ganchos];
    const herdados = membros.filter((membro) => membro.inheritedFrom && !noAlto.includes(membro));
    const proprios = membros.filter((membro) => !membro.inheritedFrom && !noAlto.includes(membro));
    const ancestrais = new Set([
      ...linhagem(classe).map(({ name }) => name),
      ...herdados.map(dona),
    ]);

    const grupo = (titulo: string, filhos: DeclarationReflection[]): ReflectionGroup =>
      Object.assign(new ReflectionGroup(titulo, classe), { children: filhos });
    classe.groups = [
      grupo('A subclasse declara', abstratos),
      grupo('Ganchos', ganchos),
      ...(classe.groups ?? []).map(({ title, children }) =>
        grupo(
          title,
          proprios.filter((membro) => children.includes(membro)),
        ),
      ),
      ...[...ancestrais].map((nome) =>
        grupo(
          `${HERDADOS} ${nome}`,
          herdados.filter((membro) => dona(membro) === nome),
        ),
      ),
    ].filter(({ children }) => children.length > 0);
  }
}

/** O TypeDoc diz que tudo é herdado da mãe, até o que ela também herdou. */
function citarQuemDeclara(membro: DeclarationReflection): void {
  const origem = original(membro);
  if (origem === membro) return;
  const nome = `${origem.parent?.name}.${origem.name}`;
  for (const parte of [membro, ...membro.getAllSignatures()]) {
    parte.inheritedFrom = ReferenceType.createResolvedReference(nome, origem, membro.project);
  }
}

function original(membro: DeclarationReflection): DeclarationReflection {
  if (!membro.inheritedFrom || !(membro.parent instanceof DeclarationReflection)) return membro;
  const daMae = (membro.parent.extendedTypes ?? [])
    // Em `extends Pick<Mae, 'a'>`, a mãe é o argumento.
    .flatMap((tipo) => [tipo, tipo instanceof ReferenceType && tipo.typeArguments?.[0]])
    .map((tipo) => (tipo instanceof ReferenceType ? tipo.reflection : undefined))
    .flatMap((mae) => (mae instanceof DeclarationReflection && mae.children) || [])
    .find(({ name, flags }) => name === membro.name && flags.isStatic === membro.flags.isStatic);
  return daMae ? original(daMae) : membro;
}

/** O nome de quem declara um membro herdado. */
function dona({ inheritedFrom }: DeclarationReflection): string {
  return inheritedFrom?.name.split(/[.<]/)[0] ?? '';
}
