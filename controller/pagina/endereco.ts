import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import { MAIOR_TEXTO } from '../arquivos/limites';
import type { Ajustes } from '../fliperama/Ajustes';
import type { OpcaoDoJogo } from '../fliperama/OpcaoDoJogo';
import { citar, maisParecida } from '../palavras';
import { escreverSemente, lerSemente } from '../semente';

/** O jogo de um endereço que não diz qual é. */
export const JOGO_PADRAO = 'wumboss';

/** O que é preciso saber de um jogo para ler os endereços dele. */
export interface JogoDoEndereco {
  /** O que vem depois de `jogo=`. */
  readonly id: string;
  /** Os campos que ele aceita, além da semente. */
  readonly opcoes: readonly OpcaoDoJogo[];
}

/** O id do jogo que um endereço pede, se ele pede alguma coisa. Lança `ErroDeOpcao`. */
export function jogoDoEndereco(trecho: string, ids: readonly string[]): string | undefined {
  const campos = separarCampos(trecho);
  if (campos.toString() === '') return undefined;
  const id = campos.get('jogo')?.toLowerCase() || JOGO_PADRAO;
  if (ids.includes(id)) return id;
  throw new ErroDeOpcao(`Não existe o jogo ${citar(id)}. As opções são: ${ids.join(', ')}.`);
}

/**
 * Lê o que vem depois do `#`, ou lança `ErroDeOpcao`. Quem confere o valor de cada opção é a mesa.
 *
 * @param trecho - Algo como `#jogo=cobrinha&semente=abc`.
 * @param jogo - O jogo que ele pede.
 * @param novaSemente - Dá a semente, se o endereço não a trouxer.
 * @returns A partida pedida, ou `undefined` se o endereço pede a tela de título.
 */
export function lerEndereco(
  trecho: string,
  { opcoes }: JogoDoEndereco,
  novaSemente: () => string,
): Ajustes | undefined {
  if (trecho.length > MAIOR_TEXTO.endereco) throw new ErroDeOpcao('Ele é comprido demais.');
  const campos = separarCampos(trecho);
  const ids = opcoes.map(({ id }) => id);
  const aceitos = ['jogo', 'semente', ...ids];
  for (const [nome, valor] of campos) {
    if (campos.getAll(nome).length > 1) throw new ErroDeOpcao(`O endereço repete ${citar(nome)}.`);
    // Quem troca só o nome do jogo em um endereço do Wumboss traz o modo junto.
    if (aceitos.includes(nome) || (nome === 'modo' && valor === 'classico')) continue;
    const parecido = maisParecida(nome, aceitos);
    const saida = parecido ? `Não seria "${parecido}"?` : `Valem: ${aceitos.join(', ')}.`;
    throw new ErroDeOpcao(`Não conheço ${citar(nome)} no endereço deste jogo. ${saida}`);
  }

  const dados = [...campos].filter(([nome, valor]) => nome !== 'jogo' && valor);
  if (dados.length === 0) return undefined;
  return {
    semente: lerSemente(campos.get('semente') || novaSemente()),
    escolhas: Object.fromEntries(dados.filter(([nome]) => ids.includes(nome))),
  };
}

/** O trecho que leva a uma partida ou, sem ela, ao título. Um mapa avulso não cabe nele. */
export function escreverEndereco(jogo: string, partida?: Ajustes): string {
  const campos = new URLSearchParams({ jogo });
  if (!partida || (partida.mapa !== undefined && !partida.mapaPronto))
    return `#${campos.toString()}`;
  campos.set('semente', escreverSemente(partida.semente));
  for (const [opcao, valor] of Object.entries(partida.escolhas)) {
    // O herói de sempre se chama `heroi`, e "heroi=heroi" só diz algo se o mapa sugere outro.
    if (valor !== opcao || partida.mapaPronto) campos.set(opcao, valor);
  }
  return `#${campos.toString()}`;
}

function separarCampos(trecho: string): URLSearchParams {
  return new URLSearchParams(trecho.replace(/^#/, ''));
}
