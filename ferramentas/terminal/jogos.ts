import { citar, separarPalavras } from '../../controller/palavras';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import type { Cartucho } from '../../src/fliperama/Cartucho';
import { CARTUCHOS } from '../../src/fliperama/cartuchos';
import { formatoDoSubmundo } from '../../controller/wumboss/formatoDaAventura';
import { cartucho } from '../../src/wumboss/cartucho';
import { carregarCatalogo } from '../../src/wumboss/conteudo';

/** O Wumboss, que no terminal abre salas e aventuras. */
export const wumboss: Cartucho = { ...cartucho, formato: formatoDoSubmundo(carregarCatalogo) };

/** Os jogos que `jogar` e `validar` conhecem. */
export const JOGOS: readonly Cartucho[] = [wumboss, ...CARTUCHOS];

/** Os ids deles, para a ajuda. */
export const IDS_DOS_JOGOS = JOGOS.map(({ id }) => id).join(', ');

/** O cartucho do jogo que tem este nome. O padrão é o Wumboss. */
export function escolherJogo(digitado = wumboss.id): Cartucho {
  const jogo = JOGOS.find(({ id }) => id === separarPalavras(digitado).join(' '));
  if (jogo) return jogo;
  const dica = /\.\w+$/.test(digitado)
    ? ' Para jogar uma sala, use --mapa ARQ; uma aventura, --aventura ARQ.'
    : '';
  throw new ErroDeOpcao(
    `Não existe o jogo ${citar(digitado)}. As opções são: ${IDS_DOS_JOGOS}.${dica}`,
  );
}
