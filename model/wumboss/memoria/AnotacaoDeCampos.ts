import { ehObjeto, type Anotacao } from './Anotacao';

type Campos = Record<string, unknown>;

/** Os campos de um objeto qualquer. Uma classe também é um objeto: os campos dela são os `static`. */
export class AnotacaoDeCampos implements Anotacao {
  private readonly nomes: readonly string[];
  private readonly valores: readonly unknown[];

  /** @param objeto - Uma instância, um objeto simples ou uma classe. */
  constructor(readonly objeto: object) {
    this.nomes = Object.keys(objeto);
    this.valores = Object.values(objeto);
  }

  vizinhos(): object[] {
    // Uma posição nunca muda por dentro: é trocada por outra.
    const vizinhos = this.valores.filter((_, i) => this.nomes[i] !== 'posicao').filter(ehObjeto);
    const classe = classeComEstado(this.objeto);
    return classe ? [...vizinhos, classe] : vizinhos;
  }

  confere(): boolean {
    const { objeto, nomes, valores } = this;
    let i = 0;
    // Isto roda centenas de vezes por turno, e o `for…in` não cria nenhuma lista.
    for (const nome in objeto) {
      if (nome === nomes[i]) {
        if (!Object.is((objeto as Campos)[nome], valores[i++])) return false;
      } else if (Object.keys(objeto).includes(nome)) return false;
    }
    return i === nomes.length;
  }

  devolver(): void {
    const { objeto, nomes, valores } = this;
    const atuais = Object.keys(objeto);
    // Só se apaga a partir do primeiro nome fora do lugar: assim a ordem dos campos também volta.
    const fora = atuais.findIndex((nome, i) => nome !== nomes[i]);
    if (fora >= 0) for (const nome of atuais.slice(fora)) Reflect.deleteProperty(objeto, nome);
    nomes.forEach((nome, i) => {
      const igual = Object.is((objeto as Campos)[nome], valores[i]) && nome in objeto;
      if (!igual) Reflect.set(objeto, nome, valores[i]);
    });
  }
}

/** A primeira classe acima deste objeto, ou desta classe, que tem algum `static` além da ficha. */
function classeComEstado(objeto: object): object | undefined {
  const molde = Object.getPrototypeOf(objeto) as object | null;
  if (!molde || molde === Object.prototype || molde === Function.prototype) return undefined;
  const classe = typeof objeto === 'function' ? molde : molde.constructor;
  return Object.keys(classe).some((nome) => nome !== 'ficha') ? classe : classeComEstado(classe);
}
