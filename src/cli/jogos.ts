import { citar, separarPalavras } from '../../controller/palavras';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';

/** Os jogos que `jogar` e `validar` conhecem. */
export const JOGOS = ['wumboss'] as const;

/** Confere o nome de um jogo. Sem nome, é o Wumboss. */
export function escolherJogo(digitado = 'wumboss'): (typeof JOGOS)[number] {
  const jogo = JOGOS.find((id) => id === separarPalavras(digitado).join(' '));
  if (jogo) return jogo;
  const dica = /\.\w+$/.test(digitado) ? ' Para jogar uma sala, use --mapa ARQ.' : '';
  throw new ErroDeOpcao(
    `Não existe o jogo ${citar(digitado)}. As opções são: ${JOGOS.join(', ')}.${dica}`,
  );
}
