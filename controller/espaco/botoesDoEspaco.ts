import type { Direcao } from '../../model/grade/Direcao';
import { SETAS, WASD, type Botao } from '../fliperama/Botao';

/** As teclas de um lado do teclado. */
type Teclas = Readonly<Record<Direcao, string>> & { readonly tiro: readonly string[] };

const DA_ESQUERDA: Teclas = { ...WASD, tiro: ['Space', 'ShiftLeft'] };
const DA_DIREITA: Teclas = { ...SETAS, tiro: ['Enter', 'ShiftRight', 'NumpadEnter'] };

/** Os botões do duelo. Quem joga contra o computador fica com os dois lados do teclado. */
export function botoesDoEspaco(pessoas: 1 | 2): Botao[] {
  if (pessoas === 1) return botoesDe(1, [DA_ESQUERDA, DA_DIREITA]);
  return [...botoesDe(1, [DA_ESQUERDA]), ...botoesDe(2, [DA_DIREITA])];
}

function botoesDe(jogador: number, lados: readonly Teclas[]): Botao[] {
  const seta = (direcao: Direcao, nome: string, comando: string, aoSoltar?: string): Botao => {
    const teclas = lados.map((lado) => lado[direcao]);
    return { nome, jogador, comando, aoSoltar, teclas, lugares: [direcao] };
  };
  const gatilhos = lados.flatMap(({ tiro }) => tiro);
  return [
    seta('oeste', 'Girar', 'girar esquerda', 'parar esquerda'),
    seta('leste', 'Girar', 'girar direita', 'parar direita'),
    { ...seta('norte', 'Acelerar', 'acelerar', 'parar motor'), lugares: ['b', 'norte'] },
    { nome: 'Atirar', jogador, comando: 'atirar', teclas: gatilhos, lugares: ['a'] },
    seta('sul', 'Miar', 'miar'),
  ];
}
