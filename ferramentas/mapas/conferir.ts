import { Revisao } from '../../controller/arquivos/Revisao';
import { ErroDeArquivo, type Problema } from '../../model/nucleo/erros/ErroDeArquivo';
import type { Posicao } from '../../model/nucleo/Posicao';
import { escreverRoteiro } from './aventura/escreverRoteiro';
import type { Roteiro } from './aventura/Roteiro';
import { situarLinhas } from './aventura/situarLinhas';
import type { JogoDeMapas } from './JogoDeMapas';
import { arrumarNome, simboloEm, type Mapa } from './Mapa';

const SEM_LIGA = /nenhuma linha da legenda diz "liga ."/;
const SEM_FIO = 'nenhum fio chega aqui. Estenda um, com a ferramenta Fio';

/** Algo que o leitor do jogo achou. */
export interface Achado extends Problema {
  /** Um erro impede de jogar; um aviso, não. */
  readonly tipo: 'erro' | 'aviso';
  /** A casa culpada. O que falta ao mapa inteiro não tem uma. */
  readonly casa?: Posicao;
  /** Em uma aventura, a posição da sala. O que é da história ou da meta não tem uma. */
  readonly sala?: number;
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
export function conferir({ jogo, nome, linhas, aventura }: Mapa): Achado[] {
  if (aventura) return conferirRoteiro(jogo, { ...aventura.roteiro, titulo: arrumarNome(nome) });
  return examinar(jogo, jogo.escrever(linhas)).map((achado) => {
    const casa = { x: achado.coluna - 1, y: achado.linha - 1 };
    // Os leitores apontam para o primeiro canto o que não tem lugar, como a falta da saída.
    const noCanto = casa.x === 0 && casa.y === 0;
    const simbolo = simboloEm(linhas, casa);
    const semCulpa = simbolo === jogo.parede || (!jogo.murado && simbolo === jogo.chao);
    return noCanto && semCulpa ? achado : { ...achado, casa };
  });
}

/** O leitor fala das linhas do arquivo, e quem está no editor só vê as do desenho de cada sala. */
function conferirRoteiro(jogo: JogoDeMapas, roteiro: Roteiro): Achado[] {
  const situar = situarLinhas(roteiro);
  const traduzir = (trecho: string, linha: string, coluna: string): string => {
    const { casa } = situar({ linha: Number(linha), coluna: Number(coluna) });
    return casa ? `linha ${casa.y + 1}, coluna ${casa.x + 1}` : trecho;
  };
  return examinar(jogo, escreverRoteiro(roteiro)).map((achado) => ({
    ...achado,
    ...situar(achado),
    mensagem: achado.mensagem
      .replace(/linha (\d+), coluna (\d+)/g, traduzir)
      .replace(SEM_LIGA, SEM_FIO),
  }));
}
