import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { simplificar } from '../../../model/nucleo/simplificar';
import type { Acao } from '../../../model/wumboss/Acao';
import type { Peca } from '../../../model/wumboss/Peca';
import { separarPalavras } from '../../palavras';
import type { Verbo } from '../../Verbo';
import { LeitorDeArgumentos } from './LeitorDeArgumentos';

/** Um verbo para cada ação. Tudo o que o interpretador precisa saber, a própria ação declara. */
export function verbosDoSubmundo(acoes: readonly Acao[], catalogo: Catalogo<Peca>): Verbo[] {
  const leitor = new LeitorDeArgumentos(catalogo);
  return acoes.map(({ verbo, descricao, sinonimos, parametros, dispensaOVerbo }): Verbo => {
    const nome = simplificar(verbo);
    const [primeiro] = parametros;
    return {
      nome,
      descricao,
      sinonimos: sinonimos.map((sinonimo) => separarPalavras(sinonimo).join(' ')),
      ...(primeiro && {
        parametros: parametros.map((um) => (um.opcional ? `[${um.nome}]` : um.nome)).join(' '),
        atalhos: dispensaOVerbo ? leitor.palavrasDe(primeiro) : [],
        ler: (palavras) => leitor.ler(nome, parametros, palavras),
      }),
    };
  });
}
