import * as v from 'valibot';
import type { AbrirArmazenamento } from './Armazenamento';
import { emTexto } from './escritas';
import { Guardado } from './Guardado';

/** Uma escolha de sim ou não que o navegador lembra. */
export class Preferencia {
  /** Se a resposta é sim. O que outra aba escolher só vale aqui quando a página for reaberta. */
  ligada: boolean;
  private readonly guardada: Guardado<'sim' | 'nao'>;

  /**
   * @param abrir - Onde guardar.
   * @param chave - O nome dela.
   * @param padrao - O que vale enquanto ninguém escolher.
   */
  constructor(abrir: AbrirArmazenamento, chave: string, padrao = false) {
    this.guardada = new Guardado(abrir, chave, emTexto(v.picklist(['sim', 'nao'])));
    const resposta = this.guardada.ler();
    this.ligada = resposta ? resposta === 'sim' : padrao;
  }

  /** Troca o sim pelo não, ou o contrário. */
  inverter(): void {
    this.ligada = !this.ligada;
    this.guardada.gravar(this.ligada ? 'sim' : 'nao');
  }
}
