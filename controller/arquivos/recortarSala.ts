import { citar } from '../palavras';
import { MARCA_DE_TITULO, preenchidos, type Fileira } from './lerPlanilha';
import type { Lugar, Revisao } from './Revisao';

/** O que a linha do tamanho promete, e onde ela está. */
export interface TamanhoDeclarado extends Lugar {
  /** Quantas colunas. */
  readonly largura: number;
  /** Quantas linhas. */
  readonly altura: number;
}

/** As partes de um arquivo de sala. */
export interface Recorte {
  /** A linha do tamanho, se houver. */
  readonly tamanho: TamanhoDeclarado | undefined;
  /** As casas, sem as células vazias que a planilha deixa em volta. */
  readonly desenho: readonly Fileira[];
}

const ENTRE_SIMBOLOS = /[ |]/g;
const COMO_DESENHAR = 'Escreva um símbolo por casa, com vírgulas entre eles: P,_,_,P.';

/**
 * Separa, em uma planilha, a linha do tamanho e o desenho da sala. O título fica na revisão.
 * @param ehParede - Em um desenho sem vírgulas, é pelas paredes que se sabe onde o título acaba.
 */
export function recortarSala(
  fileiras: readonly Fileira[],
  revisao: Revisao,
  ehParede = (simbolo: string): boolean => simbolo === 'P',
): Recorte {
  let titulo: string | undefined;
  let tamanho: TamanhoDeclarado | undefined;
  const desenho: Fileira[] = [];

  for (const fileira of soltarSimbolos(fileiras, ehParede)) {
    const campos = preenchidos(fileira);
    const [lugar] = campos;
    if (!lugar) continue;
    const texto = campos.map((campo) => campo.texto).join(', ');

    if (desenho.length === 0 && /^-?\d[\d.]*($|,|\s*[x× ]\s*\d+$)/i.test(texto)) {
      if (tamanho) revisao.erro(lugar, `O tamanho já foi dado na linha ${tamanho.linha}.`);
      else tamanho = lerTamanho(texto, lugar, revisao);
    } else if (pareceDesenho(campos, desenho.length > 0)) desenho.push(fileira);
    else if (desenho.length === 0) titulo ??= texto.replace(MARCA_DE_TITULO, '');
    else {
      const regra = `Um título só cabe acima do desenho. ${COMO_DESENHAR}`;
      revisao.erro(lugar, `${citar(texto)} não é uma linha da sala. ${regra}`);
    }
  }

  if (desenho.length === 0) {
    const causa = fileiras.length === 0 ? 'O arquivo está vazio.' : 'Falta o desenho da sala.';
    revisao.desistir({ linha: 1, coluna: 1 }, `${causa} ${COMO_DESENHAR}`);
  }
  revisao.titulo = titulo;
  return { tamanho, desenho: tirarMargens(desenho) };
}

/** Dá uma célula a cada símbolo das linhas escritas sem vírgulas, como `P@_gP` ou `P @ _ g P`. */
function soltarSimbolos(
  fileiras: readonly Fileira[],
  ehParede: (simbolo: string) => boolean,
): Fileira[] {
  const parede = (letra = ''): boolean => ehParede(letra.toUpperCase()) || ehParede(letra);
  const ehMiolo = (fileira: Fileira): boolean => {
    const [campo, outro] = preenchidos(fileira);
    const letras = outro ? [] : [...(campo?.texto.replace(ENTRE_SIMBOLOS, '') ?? '')];
    return ehParede(letras[0] ?? '') && ehParede(letras.at(-1) ?? '') && !letras.every(parede);
  };
  let topo: string | undefined;
  return fileiras.map((fileira, y) => {
    const campos = preenchidos(fileira);
    const [campo, outro] = campos;
    if (pareceDesenho(campos, false)) topo ??= '';
    if (!campo || outro || MARCA_DE_TITULO.test(campo.texto)) return fileira;

    const letras = [...campo.texto.replace(ENTRE_SIMBOLOS, '')];
    // Mesmo com um erro, a parede de cima se reconhece por ter embaixo o miolo da sala.
    const ehTopo = letras.every(parede) || (parede(letras[0]) && ehMiolo(fileiras[y + 1] ?? []));
    if (letras.length > 2 && ehTopo) topo ??= campo.texto;
    if (topo === undefined || !(parede(letras[0]) || parede(letras.at(-1)))) return fileira;

    // Se as paredes de cima estão grudadas, um espaço é uma casa vazia, e não um separador.
    const grudado = topo !== '' && topo.search(ENTRE_SIMBOLOS) < 0;
    const casas = (grudado ? [...campo.texto] : letras).map((letra, x) => ({
      texto: letra.trim(),
      linha: campo.linha,
      coluna: campo.coluna + x,
    }));
    return [...fileira.slice(0, campo.coluna - 1), ...casas];
  });
}

/** Em um título há palavras; no desenho, símbolos soltos. */
function pareceDesenho(campos: Fileira, jaComecou: boolean): boolean {
  if (!jaComecou && MARCA_DE_TITULO.test(campos[0]?.texto ?? '')) return false;
  const simbolos = campos.filter(({ texto }) => texto.length === 1).length;
  if (jaComecou || (campos.length === 1 && campos[0]?.texto === 'P')) return simbolos > 0;
  return simbolos > 1 && simbolos > campos.length / 2;
}

function lerTamanho(texto: string, lugar: Lugar, revisao: Revisao): TamanhoDeclarado | undefined {
  const numeros = /^(\d{1,9})(?:\.0+)?\s*[,x× ]\s*(\d{1,9})(?:\.0+)?$/i.exec(texto);
  if (numeros) return { ...lugar, largura: Number(numeros[1]), altura: Number(numeros[2]) };
  const regra = 'São dois números inteiros, colunas e depois linhas, como 11,11.';
  revisao.erro(lugar, `${citar(texto)} não serve como tamanho da sala. ${regra}`);
  return undefined;
}

/** Uma célula vazia é chão dentro da sala, e é só enchimento fora dela. */
function tirarMargens(desenho: readonly Fileira[]): Fileira[] {
  const inicio = (fileira: Fileira): number => (preenchidos(fileira)[0]?.coluna ?? 1) - 1;
  const fim = (fileira: Fileira): number => preenchidos(fileira).at(-1)?.coluna ?? 0;
  const [esquerda, direita] = [maisComum(desenho.map(inicio)), maisComum(desenho.map(fim))];
  return desenho.map((fileira) =>
    fileira.slice(Math.min(esquerda, inicio(fileira)), Math.max(direita, fim(fileira))),
  );
}

/** O número que mais se repete; no empate, o que aparece primeiro. */
export function maisComum(numeros: readonly number[]): number {
  const vezes = new Map<number, number>();
  for (const numero of numeros) vezes.set(numero, (vezes.get(numero) ?? 0) + 1);
  return [...vezes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}
