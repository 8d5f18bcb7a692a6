import { DeclarationReflection, ReferenceReflection, ReflectionKind } from 'typedoc';
import type { ProjectReflection, Reflection } from 'typedoc';
import type { Aparicao } from '../../capitulos/historiaDasClasses';
import { ler } from '../../sistema/arquivos';
import { trechoDe, type Exemplo } from './lerExemplos';

/** O arquivo em que algo foi declarado, a partir da raiz do projeto. */
export function arquivoDe(item: Reflection): string {
  return (item instanceof DeclarationReflection && item.sources?.[0]?.fileName) || '';
}

/** A classe e as suas ancestrais, da mais próxima à mais distante. */
export function linhagem(classe: DeclarationReflection): DeclarationReflection[] {
  const [tipo] = classe.extendedTypes ?? [];
  const mae = tipo?.type === 'reference' ? tipo.reflection : undefined;
  return [classe, ...(mae instanceof DeclarationReflection ? linhagem(mae) : [])];
}

/** O que as páginas sabem além dos comentários: exemplos, ganchos, capítulos e a biblioteca. */
export class Guia {
  /** Tudo o que as pastas exportam. */
  readonly exportados: readonly DeclarationReflection[];
  /** O que `import { … } from 'wumboss'` oferece. De algumas classes, sai só o tipo. */
  readonly biblioteca: ReadonlyMap<Reflection, 'valor' | 'tipo'>;

  constructor(
    projeto: ProjectReflection,
    private readonly exemplos: readonly Exemplo[],
    private readonly historia: ReadonlyMap<string, readonly Aparicao[]>,
  ) {
    const todos = (projeto.children ?? []).flatMap((pasta) => pasta.children ?? []);
    this.exportados = todos.filter((item) => !item.kindOf(ReflectionKind.Reference));
    this.biblioteca = new Map(
      todos
        .filter((item) => item instanceof ReferenceReflection)
        .filter((item) => arquivoDe(item) === 'src/biblioteca.ts')
        .map((item) => [item.getTargetReflectionDeep(), saiComoValor(item) ? 'valor' : 'tipo']),
    );
  }

  /** Os exemplos de uma classe, de uma função ou de um tipo; ou só os de um dos seus membros. */
  exemplosDe(item: Reflection, membro?: string): Exemplo[] {
    const arquivo = this.arquivoComONomeDe(item);
    return this.exemplos.filter(({ alvos }) =>
      alvos.some(
        ({ simbolo, membros }) =>
          `${simbolo}.ts` === arquivo && (!membro || membros.includes(membro)),
      ),
    );
  }

  /** Os capítulos em que uma classe aparece. */
  capitulosDe(item: Reflection): readonly Aparicao[] {
    return this.historia.get(this.arquivoComONomeDe(item)) ?? [];
  }

  /** Todo gancho tem um exemplo que o sobrescreve, na classe dele ou em uma ancestral. */
  ehGancho({ parent: classe, name, flags }: DeclarationReflection): boolean {
    if (!(classe instanceof DeclarationReflection) || flags.isAbstract) return false;
    return linhagem(classe).some((dona) => {
      const original = dona.getChildByName([name]);
      if (!dona.kindOf(ReflectionKind.Class) || original?.flags.isAbstract) return false;
      return this.exemplosDe(dona, name).some(({ codigo }) => trechoDe(codigo, name));
    });
  }

  private arquivoComONomeDe(item: Reflection): string {
    const arquivo = arquivoDe(item);
    return arquivo.endsWith(`/${item.name}.ts`) ? arquivo : '';
  }
}

function saiComoValor({ name, sources }: ReferenceReflection): boolean {
  const exportacao = new RegExp(`^export \\{[^}]*(?<!type )\\b${name}\\b`, 'm');
  return (sources ?? []).some(({ fullFileName }) => exportacao.test(ler(fullFileName)));
}
