import { separarPalavras } from '../../../controller/palavras';
import type { Catalogo } from '../../../model/nucleo/Catalogo';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import type { OpcoesDaPartida } from '../../../model/wumboss/OpcoesDaPartida';
import type { Peca } from '../../../model/wumboss/Peca';
import { novaSemente } from '../../../controller/pagina/novaSemente';
import { ehAventura, type MapaDoSubmundo } from '../../../controller/wumboss/ajustes';
import { formatoDoSubmundo } from '../../../controller/wumboss/formatoDaAventura';
import { conferirOpcoes } from '../../../controller/wumboss/conferirOpcoes';
import { AVENTURAS } from '../../../src/wumboss/aventuras';
import { MODOS, TODOS_OS_MODOS } from '../../../src/wumboss/Modo';
import type { Opcao, Pedido } from '../../../src/cli/Subcomando';
import type { Terminal } from '../../../src/cli/Terminal';
import { escreverAventura } from '../../../controller/arquivos/aventura/escreverAventura';
import { abrirAventura } from './abrirAventura';
import { abrirMapa } from './abrirMapa';
import { lerSemente } from '../../../controller/semente';

const ids = (lista: readonly { id: string }[]): string =>
  [...new Set(lista.map(({ id }) => id))].join(', ');
const DIFICULDADES = ids(MODOS.flatMap(({ dificuldades }) => dificuldades));

/** Fazem as vezes do arquivo, para conferir as outras opções antes de abri-lo. */
const EM_BRANCO = {
  mapa: { nome: '', linhas: [] },
  aventura: { titulo: '', historia: [], final: [], salas: [] },
};

/** As opções de linha de comando que decidem como uma partida começa. */
export const OPCOES_DA_PARTIDA = {
  semente: { valor: 'S', descricao: 'qualquer texto; a mesma semente dá a mesma caverna' },
  modo: { valor: 'M', descricao: `${ids(MODOS)} (padrão: classico)` },
  heroi: { valor: 'H', descricao: 'com quem jogar, menos na caverna clássica' },
  dificuldade: { valor: 'D', descricao: `nos modos que têm mais de uma: ${DIFICULDADES}` },
  mapa: { valor: 'ARQ', descricao: 'joga uma sala só, lida de um arquivo CSV' },
  aventura: {
    valor: 'ARQ',
    descricao: ['joga a aventura de um arquivo', ids(AVENTURAS)]
      .filter(Boolean)
      .join(', ou uma destas: '),
  },
} satisfies Record<string, Opcao>;

/** A partida que a linha de comando pede. Sem `--semente`, sorteia uma fácil de ditar. */
export function lerOpcoesDaPartida(
  { opcoes }: Pedido,
  catalogo: Catalogo<Peca>,
  terminal: Terminal,
): OpcoesDaPartida {
  const pedido: OpcoesDaPartida = {
    semente: lerSemente(opcoes.get('semente') ?? novaSemente()),
    modo: opcoes.get('modo') ?? 'classico',
    heroi: opcoes.get('heroi'),
    dificuldade: opcoes.get('dificuldade'),
  };
  if (opcoes.has('mapa') && opcoes.has('aventura')) {
    throw new ErroDeOpcao('Use --mapa ou --aventura, e não os dois.');
  }
  const conferir = (mapa?: MapaDoSubmundo): OpcoesDaPartida => {
    const lido = mapa && (ehAventura(mapa) ? { aventura: mapa } : { sala: mapa });
    return conferirOpcoes({ ...pedido, ...lido }, catalogo, TODOS_OS_MODOS).opcoes;
  };
  const opcao = (['mapa', 'aventura'] as const).find((nome) => opcoes.has(nome));
  if (!opcao) return conferir();
  // Um erro de uso é apontado antes de qualquer erro do arquivo.
  conferir(EM_BRANCO[opcao]);
  return conferir(abrir(opcao, opcoes.get(opcao) ?? '', catalogo, terminal));
}

function abrir(
  opcao: 'mapa' | 'aventura',
  arquivo: string,
  catalogo: Catalogo<Peca>,
  terminal: Terminal,
): MapaDoSubmundo {
  if (opcao === 'aventura') return abrirAventura(arquivo, catalogo, terminal);
  const formato = formatoDoSubmundo(() => catalogo);
  return abrirMapa(formato, arquivo, terminal).mapa;
}

/** Com `--carregar`, quem escolhe a caverna é o jogo salvo: as opções só podem concordar com ele. */
export function conferirComOSalvo(
  { opcoes }: Pedido,
  salvas: OpcoesDaPartida,
  catalogo: Catalogo<Peca>,
  terminal: Terminal,
): void {
  const concorda = (nome: string, valor: string): boolean => {
    if (nome === 'semente') {
      return [valor, lerSemente(valor)].some((um) => um.normalize() === salvas.semente.normalize());
    }
    if (nome === 'modo' || nome === 'heroi' || nome === 'dificuldade') {
      return separarPalavras(valor).join(' ') === salvas[nome];
    }
    if (nome !== 'mapa' && nome !== 'aventura') return true;
    const salvo = salvas.aventura ?? salvas.sala;
    return !!salvo && conteudo(abrir(nome, valor, catalogo, terminal)) === conteudo(salvo);
  };
  for (const [nome, valor] of opcoes) {
    if (concorda(nome, valor)) continue;
    throw new ErroDeOpcao(
      `A opção --${nome} não bate com o jogo salvo. Tire-a, ou tire --carregar.`,
    );
  }
}

/** O que há em um mapa. O nome fica de fora, porque pode ter vindo do nome do arquivo. */
function conteudo(mapa: MapaDoSubmundo): string {
  return ehAventura(mapa) ? escreverAventura({ ...mapa, titulo: '' }) : mapa.linhas.join();
}

/** Recusa as opções que existem, mas são de outro jogo. */
export function recusarAlheias(jogo: string, { opcoes }: Pedido, suas: readonly string[]): void {
  const alheia = [...opcoes.keys()].find((nome) => !suas.includes(nome));
  if (alheia === undefined) return;
  const lista = suas.map((nome) => `--${nome}`).join(', ');
  throw new ErroDeOpcao(`O jogo ${jogo} não tem a opção --${alheia}. As dele são: ${lista}.`);
}
