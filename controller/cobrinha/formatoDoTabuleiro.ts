import { Cobra } from '../../model/cobrinha/Cobra';
import type { Tabuleiro } from '../../model/cobrinha/Tabuleiro';
import { DIRECOES } from '../../model/grade/Direcao';
import { alcancaveis } from '../../model/grade/caminhos';
import type { Posicao } from '../../model/nucleo/Posicao';
import { MAIORES_LADOS } from '../arquivos/limites';
import { maisComum } from '../arquivos/recortarSala';
import type { Lugar, Revisao } from '../arquivos/Revisao';
import type { Formato } from '../fliperama/Formato';
import {
  recortarDesenho,
  semEspacos,
  semPontuacao,
  type Fileira,
} from '../fliperama/recortarDesenho';
import { citar } from '../palavras';

/** A cabeça, na ordem de `DIRECOES`. */
export const CABECAS = '^>v<';
const LEGENDA = 'Use "." para grama, "#" para pedra, e um de ^ > v < para a cabeça.';
const MENOR_LADO = 3;
const MAIOR_LADO = MAIORES_LADOS.cobrinha;
const COMECO = { linha: 1, coluna: 1 };

/** Um caractere do desenho: onde ele está no arquivo, e onde fica no tabuleiro. */
interface Casa extends Lugar, Posicao {
  readonly simbolo: string;
}

/** O arquivo `.cobra`: um retângulo de grama e pedras, com a cabeça apontando para onde vai. */
export const formatoDoTabuleiro: Formato<Tabuleiro> = {
  nome: 'tabuleiro',
  extensoes: ['.cobra'],

  reconhece(texto) {
    const linhas = semPontuacao(texto).split(/[\r\n]/);
    const semTitulos = linhas.filter((linha) => !/\p{L}{2}/u.test(linha));
    return /^[.#]*[\^>v<][.#]*$/.test(semTitulos.join(''));
  },

  ler(texto, revisao) {
    const fileiras = recortar(texto, revisao);
    const casas = fileiras.flat();
    for (const casa of casas) {
      if (`.#${CABECAS}`.includes(casa.simbolo)) continue;
      revisao.erro(casa, `Não conheço o símbolo ${citar(casa.simbolo)}. ${LEGENDA}`);
    }
    revisao.concluir();

    const [cabeca, ...outras] = casas.filter(({ simbolo }) => CABECAS.includes(simbolo));
    if (!cabeca) return revisao.desistir(casas[0] ?? COMECO, `Falta a cobra. ${LEGENDA}`);
    for (const outra of outras) revisao.erro(outra, 'Esta cabeça sobra: a cobra é uma só.');
    const tabuleiro: Tabuleiro = {
      largura: casas.length / fileiras.length,
      altura: fileiras.length,
      pedras: casas.filter(({ simbolo }) => simbolo === '#').map(({ x, y }) => ({ x, y })),
      inicio: { x: cabeca.x, y: cabeca.y },
      direcao: DIRECOES[CABECAS.indexOf(cabeca.simbolo)] ?? 'leste',
    };
    conferirEspaco(tabuleiro, fileiras, cabeca, revisao);
    return tabuleiro;
  },

  linhas({ largura, altura, pedras, inicio, direcao }) {
    const simbolos = Array<string>(largura * altura).fill('.');
    for (const { x, y } of pedras) simbolos[y * largura + x] = '#';
    simbolos[inicio.y * largura + inicio.x] = CABECAS.charAt(DIRECOES.indexOf(direcao));
    return simbolos.join('').match(new RegExp(`.{${largura}}`, 'g')) ?? [];
  },
};

/** As fileiras do desenho, sem as linhas em branco e os espaços em volta. */
export function fileirasDoTabuleiro(texto: string, revisao: Revisao): Fileira[] {
  return recortarDesenho(texto, { simbolos: `.#${CABECAS.toUpperCase()}` }, revisao)
    .map(semEspacos)
    .filter(({ letras }) => letras.length > 0);
}

/** Separa as casas do desenho, e o mede. */
function recortar(texto: string, revisao: Revisao): Casa[][] {
  const linhas = fileirasDoTabuleiro(texto, revisao);
  if (linhas.length === 0) revisao.desistir(COMECO, `O arquivo está vazio. ${LEGENDA}`);

  const largura = maisComum(linhas.map(({ letras }) => letras.length));
  if (
    Math.min(largura, linhas.length) < MENOR_LADO ||
    Math.max(largura, linhas.length) > MAIOR_LADO
  ) {
    revisao.desistir(
      linhas[MAIOR_LADO] ?? linhas[0] ?? COMECO,
      `O desenho mede ${largura} por ${linhas.length}, e cada lado deve ter de ${MENOR_LADO} a ${MAIOR_LADO} casas.`,
    );
  }
  for (const { linha, coluna, letras } of linhas) {
    if (letras.length === largura) continue;
    revisao.erro(
      { linha, coluna: coluna + Math.min(largura, letras.length) },
      `A largura desta linha é ${letras.length}, e a das outras é ${largura}.`,
    );
  }
  return linhas.map(({ linha, coluna, letras }, y) =>
    letras.slice(0, largura).map((simbolo, x) => ({ simbolo, x, y, linha, coluna: coluna + x })),
  );
}

/** O corpo tem de caber, e nenhuma fruta pode nascer onde a cobra não chega. */
function conferirEspaco(
  tabuleiro: Tabuleiro,
  fileiras: readonly Casa[][],
  cabeca: Casa,
  revisao: Revisao,
): void {
  const ehGrama = ({ x, y }: Posicao): boolean => fileiras[y]?.[x]?.simbolo === '.';
  const gramas = fileiras.flatMap((fileira) => fileira.filter(ehGrama));
  const cobra = new Cobra(tabuleiro.inicio, tabuleiro.direcao);
  if (!cobra.corpo.every(ehGrama)) {
    revisao.erro(cabeca, 'O corpo não cabe: deixe duas casas de grama atrás da cabeça.');
  } else if (gramas.length === cobra.corpo.length) {
    revisao.erro(cabeca, 'Não sobra lugar para a fruta: troque alguma pedra por grama.');
  }
  revisao.concluir();

  const alcance = alcancaveis(tabuleiro, tabuleiro.inicio, ehGrama);
  // A cabeça, que também conta no alcance, não é grama.
  if (alcance.length > gramas.length) return;
  const alcancadas = new Set(alcance.map(({ x, y }) => fileiras[y]?.[x]));
  const isolada = gramas.find((casa) => !alcancadas.has(casa));
  if (isolada)
    revisao.erro(isolada, 'A cobra não chega aqui. Abra um caminho, ou ponha uma pedra.');
}
