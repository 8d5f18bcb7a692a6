import { ErroDeCatalogo } from '../../model/nucleo/erros/ErroDeCatalogo';
import { Acao, type ClasseDeAcao } from '../../model/wumboss/Acao';
import type { Arquivos } from '../descobrirEntidades';

/** Diz se um valor qualquer é uma classe de ação. */
export function ehAcao(valor: unknown): valor is ClasseDeAcao {
  return typeof valor === 'function' && valor.prototype instanceof Acao;
}

/** As classes de ação que os arquivos exportam, cada uma com o seu arquivo. */
export function descobrirAcoes(arquivos: Arquivos): Map<ClasseDeAcao, string> {
  return new Map(
    Object.entries(arquivos).flatMap(([caminho, exportados]) => {
      const arquivo = caminho.replace(/^[./]+/, '');
      const classes = Object.values(exportados).filter(ehAcao);
      if (classes.length > 0) return classes.map((classe) => [classe, arquivo] as const);
      throw new ErroDeCatalogo(
        `${arquivo} não exporta nenhuma ação. A classe precisa de "export" e de "extends Acao".`,
      );
    }),
  );
}
