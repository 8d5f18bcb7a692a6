import { conferirFicha } from './conferirFicha';
import type { ClasseDeEntidade, Entidade } from './Entidade';
import { ErroDeCatalogo } from './erros/ErroDeCatalogo';

/** Confere a ficha de uma classe e cria a primeira entidade dela. Um erro diz que arquivo abrir. */
export function criarExemplar<E extends Entidade>(
  Classe: ClasseDeEntidade<E>,
  arquivo?: string,
): E {
  try {
    conferirFicha(Classe.ficha);
    return new Classe();
  } catch (erro) {
    const causa =
      erro instanceof ErroDeCatalogo
        ? erro.message
        : `Não deu para criar a entidade. Confira os campos e o construtor: ${String(erro)}`;
    throw new ErroDeCatalogo(`${arquivo ?? Classe.name}: ${causa}`, { cause: erro });
  }
}
