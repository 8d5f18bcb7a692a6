import type * as v from 'valibot';
import { emJson } from '../../controller/armazenamento/escritas';
import { Guardado } from '../../controller/armazenamento/Guardado';

/** Detalhes da tela que o navegador lembra. O que outra aba mudar só vale aqui ao recarregar. */
export class Lembrete<Valor> {
  /** O valor de agora. */
  valor: Valor;
  private readonly guardado: Guardado<Valor>;

  /** @param onde - `sessionStorage` esquece ao fechar a aba; `localStorage`, não. */
  constructor(
    onde: 'localStorage' | 'sessionStorage',
    chave: string,
    formato: v.GenericSchema<Valor>,
    padrao: Valor,
  ) {
    this.guardado = new Guardado(() => window[onde], chave, emJson(formato));
    this.valor = this.guardado.ler() ?? padrao;
  }

  /** Muda uma parte do valor. */
  mudar(parte: Partial<Valor>): void {
    this.valor = { ...this.valor, ...parte };
    this.guardado.gravar(this.valor);
  }
}
