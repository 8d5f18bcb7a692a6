import { comAtributos, criar } from './dom';

/** O que as telas sabem das teclas que quem joga trocou. */
export interface TeclasAVista {
  /** A tecla que agora faz o serviço desta tecla de fábrica. */
  atual(deFabrica: string): string;
  /** A tecla de fábrica cujo serviço esta tecla faz. */
  deFabrica(codigo: string): string;
  /** O que está escrito em uma tecla, se o navegador já contou. */
  inscricao(codigo: string): string | undefined;
}

const NOMES: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
  Space: 'Espaço',
  Period: '.',
  ShiftLeft: 'Shift esq.',
  ShiftRight: 'Shift dir.',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num ,',
  NumpadComma: 'Num .',
  // De uma tecla de acento, o navegador só conta o lugar. Estes são os do teclado ABNT2.
  BracketLeft: '´',
  Quote: '~',
};

/** A página mostra um jogo de cada vez, e estas são as teclas dele. */
let emVigor: TeclasAVista | undefined;

/** O nome da tecla que agora faz o serviço desta tecla de fábrica: de `KeyZ`, em geral, "Z". */
export function nomeDaTecla(deFabrica: string): string {
  const codigo = emVigor?.atual(deFabrica) ?? deFabrica;
  return (
    emVigor?.inscricao(codigo)?.toUpperCase() ??
    NOMES[codigo] ??
    codigo.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ')
  );
}

/** A tecla de fábrica cujo serviço esta tecla faz. */
export function teclaDeFabrica(codigo: string): string {
  return emVigor?.deFabrica(codigo) ?? codigo;
}

/** O desenho de uma tecla, que acompanha as trocas. */
export function tecla(deFabrica: string): HTMLElement {
  return comAtributos(criar('kbd', '', nomeDaTecla(deFabrica)), { 'data-codigo': deFabrica });
}

/** Passa a mostrar estas teclas, também no que já está na página. */
export function mostrarTeclas(teclas: TeclasAVista): void {
  emVigor = teclas;
  for (const desenho of document.querySelectorAll<HTMLElement>('kbd[data-codigo]')) {
    const nome = nomeDaTecla(desenho.dataset.codigo ?? '');
    const ferramenta = desenho.closest<HTMLElement>('.ferramenta');
    desenho.textContent = nome;
    if (ferramenta) ferramenta.title = `${ferramenta.getAttribute('aria-label')} (${nome})`;
  }
}
