/** O arquivo de quem observa ou envia. Só é preenchido quando o contêiner acaba de criá-lo. */
export interface Cracha {
  arquivo: string;
}

/** Quem chega à partida sem passar pelo contêiner é a página. */
const emBranco = (): Cracha => ({ arquivo: 'controller/pagina/Pagina.ts' });

/**
 * Descobre quem é quem pela ordem em que o contêiner trabalha: ele junta os argumentos de um objeto,
 * chama o construtor e avisa que terminou. O que foi pedido e inscrito nesse meio-tempo é desse objeto.
 */
export class Recepcao {
  /** De quem se inscrever agora. */
  observador = emBranco();
  private remetente = emBranco();

  /** @param arquivos - O arquivo de cada classe que pode observar a partida ou mandar nela. */
  constructor(readonly arquivos: ReadonlyMap<unknown, string>) {}

  /** Alguém pediu a partida: as inscrições feitas até aqui não são dele. */
  receberObservador(cracha = emBranco()): void {
    this.observador = cracha;
  }

  /** Alguém pediu o controle. */
  receberRemetente(): Cracha {
    return (this.remetente = emBranco());
  }

  /** O contêiner terminou este objeto. Um observador que não é de classe nenhuma é uma extensão. */
  identificar(objeto: unknown): void {
    const arquivo = this.arquivos.get(Object(objeto).constructor) ?? 'src/wumboss/extensoes';
    this.observador.arquivo = this.remetente.arquivo = arquivo;
    [this.observador, this.remetente] = [emBranco(), emBranco()];
  }
}
