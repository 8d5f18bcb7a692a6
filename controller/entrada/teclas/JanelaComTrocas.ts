import type { Janela } from '../Janela';
import type { Teclas } from './Teclas';

/**
 * Uma janela em volta de outra, que entrega cada tecla como se fosse a de fábrica. É por isso que o
 * `Teclado` e o `Console` nem ficam sabendo que as teclas podem ser trocadas.
 */
export class JanelaComTrocas implements Janela {
  /**
   * @param janela - De onde vêm as teclas de verdade.
   * @param teclas - O que foi trocado.
   */
  constructor(
    private readonly janela: Janela,
    private readonly teclas: Teclas,
  ) {}

  ouvirTeclas(ouvinte: (evento: KeyboardEvent) => void): () => void {
    return this.janela.ouvirTeclas((evento) =>
      ouvinte(comCodigo(evento, this.teclas.deFabrica(evento.code))),
    );
  }
}

/** O mesmo evento, com outro `code`. O original não pode mudar, porque outros ainda vão ouvi-lo. */
function comCodigo(evento: KeyboardEvent, codigo: string): KeyboardEvent {
  return new Proxy(evento, {
    get(_, campo): unknown {
      const valor: unknown = campo === 'code' ? codigo : Reflect.get(evento, campo);
      return typeof valor === 'function' ? valor.bind(evento) : valor;
    },
  });
}
