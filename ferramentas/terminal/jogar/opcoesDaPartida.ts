import { separarPalavras } from '../../../controller/palavras';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../../model/wumboss/Peca';
import { novaSemente } from '../../../controller/pagina/novaSemente';
import { cartucho as wumboss } from '../../../src/wumboss/cartucho';
import { conferirOpcoes } from '../../../controller/wumboss/conferirOpcoes';
import { MODOS } from '../../../src/wumboss/Modo';
import type { Opcao, Pedido } from '../../../src/cli/Subcomando';
import type { Terminal } from '../../../src/cli/Terminal';
import { abrirMapa } from './abrirMapa';

const ids = (lista: readonly { id: string }[]): string =>
  [...new Set(lista.map(({ id }) => id))].join(', ');
const DIFICULDADES = ids(MODOS.flatMap(({ dificuldades }) => dificuldades));

/** As opções de linha de comando que decidem como uma partida começa. */
export const OPCOES_DA_PARTIDA = {
  semente: { valor: 'S', descricao: 'qualquer texto; a mesma semente dá a mesma caverna' },
  modo: { valor: 'M', descricao: `${ids(MODOS)} (padrão: classico)` },
  heroi: { valor: 'H', descricao: 'com quem jogar, nos modos que deixam escolher' },
  dificuldade: { valor: 'D', descricao: `nos modos que têm mais de uma: ${DIFICULDADES}` },
  mapa: { valor: 'ARQ', descricao: 'joga uma sala só, lida de um arquivo CSV' },
} satisfies Record<string, Opcao>;

/** A partida que a linha de comando pede. Sem `--semente`, sorteia uma fácil de ditar. */
export function lerOpcoesDaPartida(
  { opcoes }: Pedido,
  catalogo: Catalogo<Peca>,
  terminal: Terminal,
): OpcoesDaPartida {
  const pedido: OpcoesDaPartida = {
    semente: opcoes.get('semente') ?? novaSemente(),
    modo: opcoes.get('modo') ?? 'classico',
    heroi: opcoes.get('heroi'),
    dificuldade: opcoes.get('dificuldade'),
  };
  // Um erro de uso é apontado antes de qualquer erro do arquivo.
  const conferidas = conferirOpcoes(pedido, catalogo, MODOS).opcoes;
  const mapa = opcoes.get('mapa');
  return mapa === undefined
    ? conferidas
    : { ...conferidas, sala: abrirMapa(wumboss.formato, mapa, terminal).mapa };
}

/** Com `--carregar`, quem escolhe a caverna é o jogo salvo: as opções só podem concordar com ele. */
export function conferirComOSalvo(
  { opcoes }: Pedido,
  salvas: OpcoesDaPartida,
  terminal: Terminal,
): void {
  const concorda = (nome: string, valor: string): boolean => {
    if (nome === 'semente') return valor.normalize() === salvas.semente.normalize();
    if (nome === 'modo' || nome === 'heroi' || nome === 'dificuldade') {
      return separarPalavras(valor).join(' ') === salvas[nome];
    }
    if (nome !== 'mapa') return true;
    return (
      abrirMapa(wumboss.formato, valor, terminal).mapa.linhas.join() === salvas.sala?.linhas.join()
    );
  };
  for (const [nome, valor] of opcoes) {
    if (concorda(nome, valor)) continue;
    throw new ErroDeOpcao(
      `A opção --${nome} não bate com o jogo salvo. Tire-a, ou tire --carregar.`,
    );
  }
}

/** Recusa as opções que existem, mas são de outro jogo. */
export function recusarAlheias(jogo: string, { opcoes }: Pedido, suas: readonly string[]): void {
  const alheia = [...opcoes.keys()].find((nome) => !suas.includes(nome));
  if (alheia === undefined) return;
  const lista = suas.map((nome) => `--${nome}`).join(', ');
  throw new ErroDeOpcao(`O jogo ${jogo} não tem a opção --${alheia}. As dele são: ${lista}.`);
}
