import type { Gaveta, Mural } from '../gaveta/Gaveta';

const VEZ = 'wumboss:oficina:vez';
const LEITURA = 'wumboss:oficina:leitura';
/** O lugar de quem chega a um navegador vazio. É fixo, para duas abas não fazerem dela duas pessoas. */
const PRIMEIRA = '1';

/** De quem é cada aba. Uma aba nunca muda de pessoa por causa de outra; uma nova segue a última usada. */
export class Vez {
  constructor(private readonly gaveta: Gaveta) {}

  /** A pessoa desta aba. */
  async pessoa(): Promise<string> {
    return (
      (await this.ler('sessionStorage', VEZ)) ?? (await this.ler('localStorage', VEZ)) ?? PRIMEIRA
    );
  }

  /** Dá a uma pessoa esta aba, e as que forem abertas depois. */
  async passar(id: string): Promise<void> {
    await this.gaveta.deixarBilhete('sessionStorage', VEZ, id);
    await this.gaveta.deixarBilhete('localStorage', VEZ, id);
  }

  /** Faz desta aba a última usada. */
  async retomar(): Promise<void> {
    await this.passar(await this.pessoa());
  }

  /** O texto do progresso que esta aba abriu só para ler. */
  leitura(): Promise<string | undefined> {
    return this.ler('sessionStorage', LEITURA);
  }

  /** Lembra a leitura até a aba fechar, ou a esquece. Diz se ela coube. */
  async lembrarLeitura(texto: string | undefined): Promise<boolean> {
    await this.gaveta.deixarBilhete('sessionStorage', LEITURA, undefined);
    return this.gaveta.deixarBilhete('sessionStorage', LEITURA, texto);
  }

  private async ler(mural: Mural, chave: string): Promise<string | undefined> {
    return (await this.gaveta.lerBilhetes(mural, chave))[chave];
  }
}
