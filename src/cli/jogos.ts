import { citar, separarPalavras } from '../../controller/palavras';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import type { Cartucho } from '../fliperama/Cartucho';
import { CARTUCHOS } from '../fliperama/cartuchos';

/** Os jogos que `jogar` e `validar` conhecem. */
export const JOGOS = ['wumboss', ...CARTUCHOS.map(({ id }) => id)];

/** Confere o nome de um jogo e devolve o cartucho dele. O Wumboss, que é o padrão, não tem um. */
export function escolherJogo(digitado = 'wumboss'): Cartucho | undefined {
  const jogo = separarPalavras(digitado).join(' ');
  if (JOGOS.includes(jogo)) return CARTUCHOS.find(({ id }) => id === jogo);
  const dica = /\.\w+$/.test(digitado) ? ' Para jogar uma sala, use --mapa ARQ.' : '';
  throw new ErroDeOpcao(
    `Não existe o jogo ${citar(digitado)}. As opções são: ${JOGOS.join(', ')}.${dica}`,
  );
}
