import { Revisao, type Lugar } from '../../../controller/arquivos/Revisao';

const BARRAS = /^\/\/ ?/;
/** É assim que o `Recortador` conta que deixou uma linha de fora. */
const FICOU_DE_FORA = /^(Pulei|Já há)/;

/** As linhas de um arquivo que o jogo pula. Nenhuma se perde no editor: todas viram anotações. */
export class Anotacoes extends Revisao {
  private readonly linhas: readonly string[];
  private readonly puladas = new Set<number>();

  /**
   * @param texto - O arquivo inteiro.
   * @param arquivo - O nome dele.
   */
  constructor(texto: string, arquivo: string) {
    super(arquivo);
    this.linhas = texto.split(/\r\n?|[\n\u2028\u2029]/).map((linha) => linha.trim());
  }

  override erro(lugar: Lugar, mensagem: string): void {
    if (FICOU_DE_FORA.test(mensagem)) this.guardar(lugar);
    super.erro(lugar, mensagem);
  }

  override aviso(lugar: Lugar, mensagem: string): void {
    if (FICOU_DE_FORA.test(mensagem)) this.guardar(lugar);
  }

  /** Faz de uma linha uma anotação. */
  guardar({ linha }: Lugar): void {
    this.puladas.add(linha);
  }

  /**
   * As anotações de antes do primeiro marco e, depois, as de cada um.
   * @param marcos - O título, se há um, e o começo de cada sala. O que está logo acima de uma já é dela.
   */
  repartir([titulo, ...salas]: readonly (Lugar | undefined)[]): string[][] {
    const dasSalas = salas.map((sala) => {
      let linha = sala?.linha ?? 0;
      while (BARRAS.test(this.linhas[linha - 2] ?? '')) linha--;
      return linha;
    });
    const inicios = [Math.min(titulo?.linha ?? 0, ...dasSalas), ...dasSalas];
    const partes: string[][] = [[], ...inicios.map(() => [])];
    this.linhas.forEach((texto, i) => {
      if (!BARRAS.test(texto) && !this.puladas.has(i + 1)) return;
      partes[inicios.filter((inicio) => inicio <= i + 1).length]?.push(texto.replace(BARRAS, ''));
    });
    return partes;
  }
}
