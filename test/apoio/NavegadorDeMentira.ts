import { destrancar } from '../../ferramentas/progresso/armario/abrirArmario';
import type { Armario } from '../../ferramentas/progresso/armario/Armario';
import { bilhetesEm } from '../../ferramentas/progresso/gaveta/bilhetes';
import type { Gaveta, Registro } from '../../ferramentas/progresso/gaveta/Gaveta';
import type { BuscarBase } from '../../ferramentas/progresso/formato/versao1/base';
import { Gaveta as Armazenamento } from './Gaveta';

/** Uma aba: o `sessionStorage` dela passa de uma página à seguinte. */
export type Janela = Armazenamento;

/** Um navegador na memória, que pode encher ou ser bloqueado. */
export class NavegadorDeMentira {
  /** O IndexedDB. */
  readonly registros = new Map<string, Registro>();
  readonly localStorage = new Armazenamento();
  espaco = Infinity;
  bloqueado = false;
  /** Chamada no meio de cada gravação de um registro, que só termina depois dela. */
  aoGravar: () => unknown = () => {};
  buscarBase: BuscarBase = async () => [];
  private readonly paginas = new Map<Armario, { viva: boolean; janela: Janela }>();

  /** Abre uma página, em uma aba nova ou na que vier. */
  async pagina(janela: Janela = new Armazenamento()): Promise<Armario> {
    const pagina = { viva: true, janela };
    const gaveta = this.gaveta(pagina);
    const armario = await destrancar(gaveta, this.buscarBase, gaveta);
    this.paginas.set(armario, pagina);
    return armario;
  }

  /** Fecha uma página de repente: nada mais do que ela pedir acontece. Devolve a aba dela. */
  fechar(armario: Armario): Janela {
    return Object.assign(this.paginas.get(armario)!, { viva: false }).janela;
  }

  private gaveta(pagina: { viva: boolean; janela: Janela }): Gaveta {
    const bilhetes = bilhetesEm((mural) => {
      if (this.bloqueado || !pagina.viva) throw new DOMException('', 'SecurityError');
      return mural === 'localStorage' ? this.localStorage : pagina.janela;
    });
    const { registros } = this;
    return {
      ...bilhetes,
      listar: async () =>
        this.bloqueado ? undefined : [...registros.values()].map(({ etiqueta }) => etiqueta),
      ler: async (id) => (this.bloqueado ? undefined : registros.get(id)),
      trocar: async (id, esperada, novo) => {
        await this.aoGravar();
        if (this.bloqueado || !pagina.viva) return 'bloqueado';
        if (registros.get(id)?.etiqueta.revisao !== esperada) return 'mudou';
        const todos = [...new Map<string, Registro | undefined>(registros).set(id, novo).values()];
        const usado = todos.reduce((soma, um) => soma + (um?.texto.length ?? 0), 0);
        if (novo && usado > this.espaco) return 'cheio';
        if (novo) registros.set(id, novo);
        else registros.delete(id);
        return 'gravou';
      },
    };
  }
}
