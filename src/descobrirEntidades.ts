import { Catalogo } from '../model/nucleo/Catalogo';
import { Entidade, type ClasseDeEntidade } from '../model/nucleo/Entidade';
import { ErroDeCatalogo } from '../model/nucleo/erros/ErroDeCatalogo';

/** O resultado de um `import.meta.glob`: para cada arquivo, o que ele exporta. */
export type Arquivos = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

function ehEntidade(valor: unknown): valor is ClasseDeEntidade {
  return typeof valor === 'function' && valor.prototype instanceof Entidade;
}

/** Monta um catálogo com todas as classes de entidade que os arquivos exportam. */
export function descobrirEntidades<E extends Entidade>(arquivos: Arquivos): Catalogo<E> {
  const classes = Object.entries(arquivos).flatMap(([caminho, exportados]) => {
    const arquivo = caminho.replace(/^[./]+/, '');
    const comFicha = Object.values(exportados)
      .filter(ehEntidade)
      .filter((classe) => Object.hasOwn(classe, 'ficha'));
    if (comFicha.length > 0) return comFicha.map((classe) => [classe, arquivo] as const);
    throw new ErroDeCatalogo(
      `${arquivo} não exporta nenhuma entidade. ` +
        'A classe precisa de "export" e da sua própria "static readonly ficha".',
    );
  });
  const origens = new Map(classes);
  return new Catalogo([...origens.keys()] as ClasseDeEntidade<E>[], origens);
}
