import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import { citar, maisParecida } from '../palavras';
import { conferirEscolhas, type Escolhas, type OpcaoDoJogo } from './OpcaoDoJogo';

/** O que um endereço pede. */
export interface Visita {
  /** O id do jogo. */
  readonly jogo: string;
  /** A semente, se ele a traz. */
  readonly semente?: string;
  /** As opções que ele traz. Se faltar, ele pede a tela de título, e não uma partida. */
  readonly escolhas?: Escolhas;
}

/**
 * Lê o que vem depois do `#`, ou lança `ErroDeOpcao`. De um endereço do Wumboss, só diz que é dele.
 *
 * @param trecho - Algo como `#jogo=cobrinha&semente=abc`.
 * @param jogos - Os jogos em tempo real que existem.
 * @returns O pedido, ou `undefined` se o endereço não pede nada.
 */
export function lerVisita(
  trecho: string,
  jogos: readonly { readonly id: string; readonly opcoes: readonly OpcaoDoJogo[] }[],
): Visita | undefined {
  const campos = new URLSearchParams(trecho.replace(/^#/, ''));
  const nomes = [...campos.keys()];
  if (nomes.length === 0) return undefined;
  const jogo = campos.get('jogo')?.toLowerCase() || 'wumboss';
  if (jogo === 'wumboss') return { jogo };
  const opcoes = jogos.find(({ id }) => id === jogo)?.opcoes;
  if (!opcoes) {
    const ids = ['wumboss', ...jogos.map(({ id }) => id)].join(', ');
    throw new ErroDeOpcao(`Não existe o jogo ${citar(jogo)}. As opções são: ${ids}.`);
  }

  const aceitos = ['jogo', 'semente', ...opcoes.map(({ id }) => id)];
  for (const nome of nomes) {
    if (campos.getAll(nome).length > 1) throw new ErroDeOpcao(`O endereço repete ${citar(nome)}.`);
    // Quem troca só o nome do jogo em um endereço do Wumboss traz o modo junto.
    if (aceitos.includes(nome) || (nome === 'modo' && campos.get(nome) === 'classico')) continue;
    const parecido = maisParecida(nome, aceitos);
    const saida = parecido ? `Não seria "${parecido}"?` : `Valem: ${aceitos.join(', ')}.`;
    throw new ErroDeOpcao(`Não conheço ${citar(nome)} no endereço deste jogo. ${saida}`);
  }
  if (nomes.length === 1) return { jogo };

  const dadas = opcoes.filter(({ id }) => campos.get(id));
  const escolhas = conferirEscolhas(dadas, Object.fromEntries(campos));
  return { jogo, semente: campos.get('semente') || undefined, escolhas };
}

/** O trecho de endereço que leva a uma partida ou, sem ela, ao título de um jogo. */
export function escreverVisita(
  jogo: string,
  partida?: { readonly semente: string; readonly escolhas: Escolhas },
): string {
  const campos = partida && { semente: partida.semente, ...partida.escolhas };
  return `#${new URLSearchParams({ jogo, ...campos }).toString()}`;
}
