import { lerBytes } from '../arquivos/lerBytes';
import { MAIOR_ARQUIVO } from '../arquivos/limites';
import type { Dono, Reconhecido } from '../fliperama/reconhecerArquivo';
import { JOGO_PADRAO } from './endereco';
import type { MesaDaPagina } from './JogoDaPagina';
import type { Pagina } from './Pagina';

/** As portas por onde um arquivo entra na página de um jogo. */
export interface Porteira {
  /** O jogo. */
  readonly jogo: Dono & { readonly id: string };
  /** A dos jogos salvos, se há. */
  readonly abrirJogoSalvo: ((arquivo: File) => void) | undefined;
  /** A dos mapas. */
  abrirMapa(arquivo: File): void;
}

/** O que um arquivo é e, se alguma destas páginas o abre, qual e como. */
export interface Destino extends Reconhecido {
  /** O jogo que o abre. */
  readonly jogo?: Porteira['jogo'];
  /** Abre-o nesse jogo. */
  readonly abrir?: () => void;
}

/** Procura, entre as páginas dos jogos, a que abre este arquivo. */
export async function destinoDoArquivo(
  arquivo: File,
  paginas: readonly Porteira[],
): Promise<Destino | undefined> {
  const { reconhecerArquivo } = await import('../fliperama/reconhecerArquivo');
  const jogos = paginas.map(({ jogo }) => jogo);
  const achado = reconhecerArquivo(
    arquivo.name,
    await lerBytes(arquivo, MAIOR_ARQUIVO.mapa),
    jogos,
  );
  if (!achado) return undefined;
  const salvo = achado.tipo === 'jogoSalvo';
  const pagina = paginas.find(({ jogo }) =>
    salvo ? jogo.id === JOGO_PADRAO : jogo === achado.dono,
  );
  if (!pagina || (salvo && !pagina.abrirJogoSalvo)) return achado;
  const abrir = (): void => (salvo ? pagina.abrirJogoSalvo?.(arquivo) : pagina.abrirMapa(arquivo));
  return { ...achado, jogo: pagina.jogo, abrir };
}

/**
 * Cuida de um arquivo que não entrou bem por uma porta: abre-o pela certa, ou diz qual é ela.
 * @returns Falso se a porta era essa mesma, ou se não dá para saber.
 */
export async function encaminharArquivo<M extends MesaDaPagina>(
  arquivo: File,
  pagina: Pagina<M>,
  porta: 'mapa' | 'jogoSalvo',
): Promise<boolean> {
  const destino = await destinoDoArquivo(arquivo, await pagina.todasAsPaginas());
  if (!destino) return false;
  const { tipo, oQueE, onde, jogo, abrir } = destino;
  const { cartoes } = pagina;
  if (!jogo || !abrir) cartoes.avisar('Este arquivo abre em outro lugar', `${oQueE} ${onde}`);
  else if (jogo.id !== pagina.jogo.id) {
    // Trocar de jogo sem perguntar jogaria fora a partida que está na tela.
    cartoes.avisar('É de outro jogo', oQueE, {
      rotulo: `Abrir em ${jogo.nome}`,
      fazer: abrir,
    });
  } else if (tipo === porta) return false;
  else abrir();
  return true;
}
