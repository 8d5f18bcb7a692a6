import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import type { OpcoesDaPartida } from '../../model/wumboss/OpcoesDaPartida';
import { citar, maisParecida } from '../palavras';

const CAMPOS = ['jogo', 'semente', 'modo', 'heroi', 'dificuldade'];
const EXEMPLO = 'Um endereço certo termina assim: #jogo=wumboss&semente=abc&modo=classico';

/**
 * Lê o que vem depois do `#` no endereço da página, ou lança `ErroDeOpcao`.
 *
 * @param trecho - Algo como `#jogo=wumboss&semente=abc`.
 * @param novaSemente - Dá a semente, se o endereço não a trouxer.
 * @returns As opções, ou `undefined` se o endereço não pede uma partida.
 */
export function lerEndereco(
  trecho: string,
  novaSemente: () => string,
): OpcoesDaPartida | undefined {
  const campos = new URLSearchParams(trecho.replace(/^#/, ''));
  for (const nome of campos.keys()) {
    if (campos.getAll(nome).length > 1)
      throw new ErroDeOpcao(`O endereço repete ${citar(nome)}. ${EXEMPLO}`);
    if (CAMPOS.includes(nome)) continue;
    const parecido = maisParecida(nome, CAMPOS);
    const palpite = parecido ? ` Não seria "${parecido}"?` : '';
    throw new ErroDeOpcao(`Não conheço ${citar(nome)} no endereço.${palpite} ${EXEMPLO}`);
  }

  const [jogo, semente, modo, heroi, dificuldade] = CAMPOS.map((nome) => campos.get(nome));
  if (jogo && jogo.toLowerCase() !== 'wumboss') {
    throw new ErroDeOpcao(`Não existe o jogo ${citar(jogo)}. ${EXEMPLO}`);
  }
  if (!semente && !modo && !heroi && !dificuldade) return undefined;
  return {
    semente: semente || novaSemente(),
    modo: modo || 'classico',
    ...(heroi && { heroi }),
    ...(dificuldade && { dificuldade }),
  };
}

/** O trecho de endereço que leva a uma partida. Uma sala avulsa não cabe nele: fica só o jogo. */
export function escreverEndereco({
  semente,
  modo,
  heroi,
  dificuldade,
  sala,
}: OpcoesDaPartida): string {
  const campos = new URLSearchParams({ jogo: 'wumboss', ...(!sala && { semente, modo }) });
  if (heroi && heroi !== 'heroi') campos.set('heroi', heroi);
  if (dificuldade) campos.set('dificuldade', dificuldade);
  return `#${campos.toString()}`;
}
