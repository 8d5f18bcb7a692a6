import type { Catalogo } from '../../model/nucleo/Catalogo';
import type { Aventura } from '../../model/wumboss/Aventura';
import type { Peca } from '../../model/wumboss/Peca';
import { Adiado } from '../Adiado';
import * as leitor from '../arquivos/aventura/lerAventura';
import { lerRotulo, separarLinhas } from '../arquivos/aventura/linhas';
import { resumirNome } from '../arquivos/aventura/Nomes';
import { arrumarNome, nomeDoArquivo } from '../arquivos/nomeDoMapa';

/** O título fica no começo do arquivo, e a tela de título não precisa esperar pelo resto. */
const CABECALHO = 2000;
const LEITOR = new Adiado(leitor);

/** Uma aventura que vem com o jogo. Ainda não foi lida: um engano nela só atrapalha quem a jogar. */
export class AventuraPronta {
  /** O que se escreve no endereço e no terminal: o nome do arquivo, sem a pasta nem o `.txt`. */
  readonly id: string;

  /**
   * @param arquivo - O caminho, como `data/aventuras/o-bolo.txt`.
   * @param texto - O conteúdo.
   */
  constructor(
    private readonly arquivo: string,
    private readonly texto: string,
  ) {
    this.id = resumirNome(arquivo.replace(/^.*\/|\.\w+$/g, '')).replaceAll(' ', '-');
  }

  /** O título. */
  get nome(): string {
    const rotulos = separarLinhas(this.texto.slice(0, CABECALHO)).map(lerRotulo);
    const titulo = rotulos.find((linha) => linha?.rotulo === 'aventura')?.valor.texto;
    return arrumarNome(titulo || nomeDoArquivo(this.arquivo));
  }

  /** Diz se é esta que alguém pede, pelo id ou pelo título. */
  atendePor(pedido: string): boolean {
    return [this.id, this.nome].some((nome) => resumirNome(nome) === resumirNome(pedido));
  }

  /** Lê a aventura, ou lança `ErroDeArquivo`. */
  abrir(catalogo: Catalogo<Peca>): Aventura {
    return {
      id: this.id,
      ...LEITOR.agora.lerAventura(this.texto, this.arquivo, catalogo).aventura,
    };
  }
}

/** Para quem pediu uma aventura que não existe, a frase que diz quais existem. */
export function listarAventuras(prontas: readonly AventuraPronta[]): string {
  const ids = prontas.map(({ id }) => id).join(', ');
  return ids ? `As que vêm com o jogo são: ${ids}.` : 'Nenhuma vem com este jogo.';
}
