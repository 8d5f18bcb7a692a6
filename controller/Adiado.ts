const pendentes = new Set<Adiado<object>>();

/**
 * Um módulo que a página publicada só baixa quando alguém precisa dele:
 *
 * ```ts
 * import * as robo from './RoboEsperto';
 * const ROBO = new Adiado(robo);
 * ```
 *
 * Ao publicar, a construção troca essa importação por um `import()`. No terminal, na oficina e nos
 * testes, ela fica como foi escrita, e o módulo já nasce à mão.
 */
export class Adiado<Modulo extends object> {
  /** @param modulo - O módulo ou, enquanto ele não chega, a função que o baixa. */
  constructor(private modulo: Modulo | (() => Promise<Modulo>)) {
    if (typeof modulo === 'function') pendentes.add(this);
  }

  /** Baixa todos os que faltam. É para quem vai abrir um arquivo, e não sabe o que ele pede. */
  static async trazerTodos(): Promise<void> {
    await Promise.all([...pendentes].map((adiado) => adiado.trazer()));
  }

  /** O módulo, para quem não pode esperar. Alguém tem de ter chamado `trazer` antes. */
  get agora(): Modulo {
    if (typeof this.modulo !== 'function') return this.modulo;
    throw new Error('Esta parte do jogo ainda não foi baixada: espere antes por "trazer".');
  }

  /** Baixa o módulo, se ele ainda não chegou. */
  async trazer(): Promise<void> {
    if (typeof this.modulo === 'function') this.modulo = await this.modulo();
    pendentes.delete(this);
  }

  /** Entrega o módulo à tarefa: já, se ele está à mão, ou assim que chegar. */
  usar(tarefa: (modulo: Modulo) => void): void {
    if (typeof this.modulo === 'function') void this.trazer().then(() => tarefa(this.agora));
    else tarefa(this.modulo);
  }
}
