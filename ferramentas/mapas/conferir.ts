import { Revisao } from '../../controller/arquivos/Revisao';
import { ErroDeArquivo, type Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Posicao } from '../../model/nucleo/Posicao';
import type { JogoDeMapas } from './JogoDeMapas';
import { simboloEm, type Mapa } from './Mapa';

/** Algo que o leitor do jogo achou. */
export interface Achado extends Problema {
  /** Um erro impede de jogar; um aviso, não. */
  readonly tipo: 'erro' | 'aviso';
  /** A casa culpada. O que falta ao mapa inteiro não tem uma. */
  readonly casa?: Posicao;
}

/** O que o leitor de um jogo diz de um texto, a começar pelos erros. */
export function examinar(jogo: JogoDeMapas, texto: string): Achado[] {
  const revisao = new Revisao('');
  let erros: readonly Problema[] = [];
  try {
    jogo.ler(texto, revisao);
    revisao.concluir();
  } catch (erro) {
    if (!(erro instanceof ErroDeArquivo)) throw erro;
    erros = erro.problemas;
  }
  return [
    ...erros.map((erro): Achado => ({ ...erro, tipo: 'erro' })),
    ...revisao.avisos.map((aviso): Achado => ({ ...aviso, tipo: 'aviso' })),
  ];
}

/** Escreve o mapa e o entrega ao leitor do jogo: o editor não tem nenhuma regra própria. */
export function conferir({ jogo, linhas }: Mapa): Achado[] {
  return examinar(jogo, jogo.escrever(linhas)).map((achado) => {
    const casa = { x: achado.coluna - 1, y: achado.linha - 1 };
    // Os leitores apontam para o primeiro canto o que não tem lugar, como a falta da saída.
    const noCanto = casa.x === 0 && casa.y === 0;
    const simbolo = simboloEm(linhas, casa);
    const semCulpa = simbolo === jogo.parede || (!jogo.murado && simbolo === jogo.chao);
    return noCanto && semCulpa ? achado : { ...achado, casa };
  });
}
