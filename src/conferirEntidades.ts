import { conferirFicha } from '../model/nucleo/conferirFicha';
import type { ClasseDeEntidade } from '../model/nucleo/Entidade';
import { ErroDeCatalogo } from '../model/nucleo/erros/ErroDeCatalogo';

/**
 * O catálogo recusa uma entidade errada, mas não sabe de onde ela veio. Esta função confere o
 * mesmo antes dele, e diz que arquivo abrir.
 *
 * @param origens - Para cada classe, o arquivo que a exporta.
 */
export function conferirEntidades(origens: ReadonlyMap<ClasseDeEntidade, string>): void {
  const donos = new Map<string, string>();
  for (const [Classe, arquivo] of origens) {
    conferirClasse(Classe, arquivo);
    const { id, simbolo, nome } = Classe.ficha;
    const marcas = [`id, "${id}"`, ...(simbolo === undefined ? [] : [`símbolo, "${simbolo}"`])];
    for (const marca of marcas) {
      const [primeiro, segundo] = [donos.get(marca), `${nome} (${arquivo})`];
      if (primeiro) {
        throw new ErroDeCatalogo(
          `${primeiro} e ${segundo} têm o mesmo ${marca}. Troque-o em uma das duas fichas.`,
        );
      }
      donos.set(marca, segundo);
    }
  }
}

function conferirClasse(Classe: ClasseDeEntidade, arquivo: string): void {
  try {
    conferirFicha(Classe.ficha);
    new Classe();
  } catch (erro) {
    const causa =
      erro instanceof ErroDeCatalogo
        ? erro.message
        : `Não deu para criar a entidade. Confira os campos e o construtor: ${String(erro)}`;
    throw new ErroDeCatalogo(`${arquivo}: ${causa}`, { cause: erro });
  }
}
