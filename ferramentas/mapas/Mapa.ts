import type { Tamanho } from '../../model/grade/Grade';
import type { Posicao } from '../../model/nucleo/Posicao';
import { comDesenho, letrasDe } from './aventura/casas';
import { escreverRoteiro } from './aventura/escreverRoteiro';
import { lerRoteiro } from './aventura/lerRoteiro';
import { cabeNaSala, fecharAsQueNaoCabem, redesenhar } from './aventura/pintura';
import { comRoteiro, salaDe, type AventuraAberta } from './aventura/Roteiro';
import { exigirQueCaiba } from './aventura/salas';
import type { JogoDeMapas } from './JogoDeMapas';

/** Um texto por fileira, todos do mesmo tamanho, e um símbolo por casa. */
export type Linhas = readonly string[];

/** Um mapa no editor. Ele nunca muda: pintar cria outro, e por isso desfazer é só voltar a um antigo. */
export interface Mapa {
  /** O jogo a que ele pertence. */
  readonly jogo: JogoDeMapas;
  /** O nome que a pessoa deu. */
  readonly nome: string;
  /** O desenho, que pode estar pela metade ou ter erros. */
  readonly linhas: Linhas;
  /** A aventura, se ele é uma. Então o nome é o título, e o desenho é o da sala aberta. */
  readonly aventura?: AventuraAberta;
}

/** Quantas letras cabem em um nome. */
export const MAIOR_NOME = 60;

/** O mapa que mostra a sala aberta de uma aventura. */
export function comAventura({ jogo }: Pick<Mapa, 'jogo'>, aventura: AventuraAberta): Mapa {
  const linhas = letrasDe(salaDe(aventura), aventura.catalogo);
  return { jogo, nome: aventura.roteiro.titulo, linhas, aventura };
}

/** Abre o texto de uma aventura, mesmo com erros. Se não dá para entendê-lo, lança `ErroDeArquivo`. */
export function abrirAventura(jogo: JogoDeMapas, texto: string, arquivo = '', nome?: string): Mapa {
  const { catalogo } = jogo;
  if (!catalogo) throw new Error(`${jogo.nome} não tem aventuras.`);
  const aventura = { roteiro: lerRoteiro(texto, arquivo, catalogo.atual), aberta: 0, catalogo };
  const titulo = arrumarNome(nome ?? aventura.roteiro.titulo);
  return comAventura({ jogo }, comRoteiro(aventura, { titulo }));
}

/** O que se guarda de um mapa: o desenho ou, de uma aventura, as linhas do arquivo. */
export function conteudoDe({ nome, linhas, aventura }: Mapa): Linhas {
  if (!aventura) return linhas;
  return escreverRoteiro({ ...aventura.roteiro, titulo: arrumarNome(nome) }).split('\n');
}

/** Quantas colunas e quantas fileiras há no desenho. */
export function medir(linhas: Linhas): Tamanho {
  return { largura: linhas[0]?.length ?? 0, altura: linhas.length };
}

/** O símbolo de uma casa. Fora do desenho, não há nenhum. */
export function simboloEm(linhas: Linhas, { x, y }: Posicao): string | undefined {
  return linhas[y]?.[x];
}

/** O mapa com um símbolo nestas casas. Uma peça única vai só para a última, e sai de onde estava. */
export function pintar(mapa: Mapa, casas: readonly Posicao[], simbolo: string): Mapa {
  const { unicos, chao } = mapa.jogo;
  const unica = unicos.includes(simbolo);
  const { aventura } = mapa;
  const dentro = casas
    .filter((casa) => simboloEm(mapa.linhas, casa) !== undefined)
    .filter((casa) => !aventura || cabeNaSala(aventura, casa, simbolo));
  if (dentro.length === 0) return mapa;

  const tirar = (linha: string): string =>
    unicos.reduce((resto, unico) => resto.replaceAll(unico, chao), linha);
  const linhas = unica ? mapa.linhas.map(tirar) : mapa.linhas;
  // Só as fileiras tocadas são copiadas: as outras, o histórico divide entre as versões.
  const tocadas: (string[] | undefined)[] = [];
  for (const { x, y } of unica ? dentro.slice(-1) : dentro) {
    (tocadas[y] ??= (linhas[y] ?? '').split(''))[x] = simbolo;
  }
  const pintadas = linhas.map((linha, y) => tocadas[y]?.join('') ?? linha);
  return aventura
    ? comAventura(mapa, redesenhar(aventura, pintadas))
    : { ...mapa, linhas: pintadas };
}

/** Cresce ou encolhe pela direita e por baixo. Lança `ErroDeOpcao` se uma aventura fica grande demais. */
export function redimensionar(mapa: Mapa, tamanho: Tamanho): Mapa {
  if (!mapa.aventura) return { ...mapa, linhas: esticar(mapa.jogo, mapa.linhas, tamanho) };
  const aventura = fecharAsQueNaoCabem(mapa.aventura, tamanho);
  const linhas = esticar(mapa.jogo, salaDe(aventura).linhas, tamanho);
  return comAventura(mapa, exigirQueCaiba(comDesenho(aventura, aventura.aberta, linhas)));
}

/** Em um jogo murado, a última parede acompanha. */
function esticar(jogo: JogoDeMapas, linhas: Linhas, { largura, altura }: Tamanho): Linhas {
  const { murado, parede, chao } = jogo;
  const antes = medir(linhas);
  const origem = (i: number, novo: number, velho: number): number => {
    if (!murado) return i;
    if (i === novo - 1) return velho - 1;
    return i < velho - 1 ? i : -1;
  };
  const casa = (x: number, y: number): string => {
    const de = { x: origem(x, largura, antes.largura), y: origem(y, altura, antes.altura) };
    const naBorda = x === 0 || y === 0 || x === largura - 1 || y === altura - 1;
    return simboloEm(linhas, de) ?? (murado && naBorda ? parede : chao);
  };
  return Array.from({ length: altura }, (_, y) =>
    Array.from({ length: largura }, (_, x) => casa(x, y)).join(''),
  );
}

/** Um mapa só com as paredes em volta e o lugar de quem joga. */
export function emBranco(jogo: JogoDeMapas): Mapa {
  const [nome, linhas] = ['Sem nome', esticar(jogo, [], jogo.tamanho)];
  const vazio = jogo.variasSalas
    ? abrirAventura(jogo, ['Sala: Entrada', ...linhas].join('\n'), '', nome)
    : { jogo, nome, linhas };
  return pintar(vazio, [{ x: 2, y: 2 }], jogo.inicio);
}

/** Por onde começa quem ainda não tem nenhum mapa de um jogo. Uma aventura se aprende pelo exemplo. */
export function primeiroMapa(jogo: JogoDeMapas): Mapa {
  const [exemplo] = jogo.variasSalas ? jogo.prontos() : [];
  return exemplo ? { jogo, ...exemplo } : emBranco(jogo);
}

/** Um nome que cabe em uma linha, sem caracteres invisíveis. */
export function arrumarNome(texto: string): string {
  const letras = [...texto.replace(/[\p{Cc}\p{Cf}\p{Cs}\s]+/gu, ' ').trim()];
  return letras.slice(0, MAIOR_NOME).join('').trim() || 'Sem nome';
}

/**
 * Diz se algo pode ocupar uma casa. Um símbolo que o jogo não conhece pode, para ser consertado no
 * editor; não pode o que se confundiria com a pontuação do arquivo, nem o que não se vê.
 */
export function cabeNaCasa(jogo: JogoDeMapas, simbolo: string): boolean {
  if (jogo.pecas.has(simbolo)) return true;
  return simbolo.length === 1 && !/[\p{C}\p{Z}\p{M}"'`“”‘’,;]/u.test(simbolo);
}

/** Diz se um desenho que veio de fora é um retângulo que o editor consegue mostrar. */
export function ehDesenho(jogo: JogoDeMapas, linhas: Linhas): boolean {
  const { largura, altura } = medir(linhas);
  if (largura === 0 || Math.max(largura, altura) > jogo.maiorLado) return false;
  if (linhas.some((linha) => linha.length !== largura)) return false;
  return [...new Set(linhas.join('').split(''))].every((simbolo) => cabeNaCasa(jogo, simbolo));
}
