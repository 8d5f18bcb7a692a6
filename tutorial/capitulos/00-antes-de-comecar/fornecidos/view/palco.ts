// Este arquivo veio pronto. Ele anota o que você pede, e tela.ts transforma as anotações em imagem.

/** Os desenhos que existem em data/sprites/wumboss/. */
export type Figura = 'heroi' | 'cacadora' | 'alquimista' | 'poco' | 'ossos' | 'tocha';

/** Tudo o que está no palco, na ordem em que foi pedido. */
export interface Palco {
  montado: boolean;
  readonly figuras: { figura: Figura; coluna: number; linha: number }[];
  readonly textos: { texto: string; coluna: number; linha: number }[];
}

/** O palco do seu jogo. */
export const palco: Palco = { montado: false, figuras: [], textos: [] };

/** Liga a tela, com um palco de 9 colunas e 9 linhas, numeradas de 0 a 8. */
export function montarPalco(): void {
  palco.montado = true;
  // O `npm test` roda sem navegador, e só precisa das anotações.
  if (typeof document === 'undefined') return;
  void import('./tela').then(({ mostrar }) => mostrar(palco));
}

/** Põe uma figura em uma casa do palco. */
export function desenhar(figura: Figura, coluna: number, linha: number): void {
  palco.figuras.push({ figura, coluna, linha });
}

/** Escreve um texto, centralizado em uma casa do palco. */
export function escrever(texto: string, coluna: number, linha: number): void {
  palco.textos.push({ texto, coluna, linha });
}
