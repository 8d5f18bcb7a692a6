// Este arquivo veio pronto. Ele anota o que você pede, e tela.ts transforma as anotações em imagem.

type Seta = 'cima' | 'baixo' | 'esquerda' | 'direita';
type Letras<Texto> = Texto extends `${infer Uma}${infer Resto}` ? Uma | Letras<Resto> : never;

/** As setas, o espaço, o Enter e as letras minúsculas. */
export type Tecla = Seta | 'espaco' | 'enter' | Letras<'abcdefghijklmnopqrstuvwxyz'>;

/** Um lugar do palco. */
export interface Casa {
  readonly coluna: number;
  readonly linha: number;
}

/** Tudo o que está no palco, na ordem em que foi pedido. */
export interface Palco {
  casas: number;
  figuras: (Casa & { figura: string })[];
  textos: (Casa & { texto: string })[];
  barras: (Casa & { vida: number; vidaMaxima: number })[];
  avisos: string[];
  placar?: string;
  coracoes?: { nome: string; vida: number; vidaMaxima: number };
  anuncio?: { titulo: string; frase: string };
}

/** O palco do seu jogo. */
export const palco: Palco = { casas: 9, figuras: [], textos: [], barras: [], avisos: [] };

const TERRENOS: Record<string, string> = { P: 'parede', V: 'veneno', '>': 'saida' };
const combinados: { tecla: string; acao: () => void }[] = [];

/** Liga a tela, com um palco quadrado. Se você não disser o tamanho, ele tem 9 casas de lado. */
export function montarPalco(casas = 9): void {
  palco.casas = casas;
  // O `npm test` roda sem navegador, e só precisa das anotações.
  if (typeof document === 'undefined') return;
  void import('./tela').then(({ mostrar }) => mostrar(palco, apertar));
}

/** Apaga tudo o que foi desenhado. Só os avisos ficam, até a próxima tecla. */
export function limparPalco(): void {
  palco.figuras = [];
  palco.textos = [];
  palco.barras = [];
  palco.placar = palco.coracoes = palco.anuncio = undefined;
}

/**
 * Põe uma figura em uma casa do palco.
 * @param figura - O nome de um arquivo de data/sprites/wumboss/, como `'saida'`. Para uma pose
 * dele, use uma barra: `'saida/fechada'`.
 */
export function desenhar(figura: string, coluna: number, linha: number): void {
  palco.figuras.push({ figura, coluna, linha });
}

/** Desenha um símbolo da planta: `P` é parede, `_` é chão, `V` é veneno e `>` é a saída. */
export function desenharTerreno(simbolo: string, coluna: number, linha: number): void {
  desenhar(TERRENOS[simbolo] ?? 'chao', coluna, linha);
  // Um símbolo desconhecido aparece escrito, para o engano não passar em branco. Sob a chave há chão.
  if (!TERRENOS[simbolo] && simbolo !== '_' && simbolo !== 'k') escrever(simbolo, coluna, linha);
}

/** Desenha uma barrinha de vida em uma casa. */
export function desenharBarra(
  vida: number,
  vidaMaxima: number,
  coluna: number,
  linha: number,
): void {
  palco.barras.push({ vida, vidaMaxima, coluna, linha });
}

/** Escreve um texto, centralizado em uma casa do palco. */
export function escrever(texto: string, coluna: number, linha: number): void {
  palco.textos.push({ texto, coluna, linha });
}

/** Escreve um recado embaixo do palco. Ele fica lá até a próxima tecla. */
export function avisar(texto: string): void {
  palco.avisos.push(texto);
}

/** Escreve um texto curto acima do palco, à direita. */
export function mostrarPlacar(texto: string): void {
  palco.placar = texto;
}

/** Mostra um nome e uma fileira de corações acima do palco, à esquerda. */
export function mostrarCoracoes(nome: string, vida: number, vidaMaxima: number): void {
  palco.coracoes = { nome, vida, vidaMaxima };
}

/** Estende uma faixa no meio do palco, com um título grande e uma frase. */
export function anunciar(titulo: string, frase: string): void {
  palco.anuncio = { titulo, frase };
}

/** Combina o que fazer toda vez que uma tecla for apertada. */
export function aoApertar(tecla: Tecla, acao: () => void): void {
  combinados.push({ tecla, acao });
}

/** Cumpre o que foi combinado para uma tecla, e diz se havia algo. O `npm test` joga por aqui. */
export function apertar(tecla: string): boolean {
  const daTecla = combinados.filter((combinado) => combinado.tecla === tecla);
  if (daTecla.length > 0) palco.avisos = [];
  for (const { acao } of daTecla) acao();
  return daTecla.length > 0;
}
