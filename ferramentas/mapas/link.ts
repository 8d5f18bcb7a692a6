import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MAIOR_TEXTO } from '../../controller/arquivos/limites';
import { citar } from '../../controller/palavras';
import { selar } from '../../controller/wumboss/salvamento/selo';
import { ErroDeOpcao } from '../../model/nucleo/erros/ErroDeOpcao';
import type { JogoDeMapas } from './JogoDeMapas';
import { arrumarNome, ehDesenho, type Mapa } from './Mapa';

/** Um link vive para sempre em uma conversa: mudar o formato é criar outra versão, e ler as duas. */
const VERSAO = '1';
const COMPRIDO = 'O link é comprido demais.';
const ESTRAGADO = 'O link está cortado ou foi alterado. Peça-o de novo, e copie-o até o fim.';

/** O que um endereço da aba pede. */
export interface Pedido {
  /** O jogo, se ele cita um. */
  readonly jogo?: JogoDeMapas;
  /** O mapa, se ele traz um. */
  readonly mapa?: Mapa;
}

/** O trecho de endereço que carrega um mapa. Lança `ErroDeOpcao` se ele não cabe. */
export function escreverLink({ jogo, nome, linhas }: Mapa): string {
  const bytes = deflateSync(strToU8(linhas.join('\n')), { level: 9 });
  const base64 = btoa(strFromU8(bytes, true));
  const dados = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const mapa = [VERSAO, dados, selar({ jogo: jogo.id, linhas }).selo].join('.');
  if (mapa.length > MAIOR_TEXTO.mapaNoLink) {
    throw new ErroDeOpcao('Este mapa é grande demais para um link. Exporte-o e envie o arquivo.');
  }
  const campos = { aba: 'mapas', jogo: jogo.id, nome: arrumarNome(nome), mapa };
  return `#${new URLSearchParams(campos).toString()}`;
}

/** Lê um link inteiro, ou só o que vem depois do `#`. Lança `ErroDeOpcao`. */
export function lerLink(link: string, jogos: readonly JogoDeMapas[]): Pedido {
  if (link.length > MAIOR_TEXTO.endereco) throw new ErroDeOpcao(COMPRIDO);
  // Um e-mail quebra as linhas compridas, e um link de verdade não tem espaço nenhum.
  const campos = new URLSearchParams(link.slice(link.indexOf('#') + 1).replace(/\s/g, ''));
  const [id, codigo] = [campos.get('jogo'), campos.get('mapa')];
  if (id === null && codigo === null) return {};
  if (id === null) throw new ErroDeOpcao(ESTRAGADO);
  const jogo = jogos.find((outro) => outro.id === id.toLowerCase());
  if (!jogo) {
    const ids = jogos.map((outro) => outro.id).join(', ');
    throw new ErroDeOpcao(`O editor não tem o jogo ${citar(id)}. As opções são: ${ids}.`);
  }
  if (codigo !== null && jogo.variasSalas) throw new ErroDeOpcao(ESTRAGADO);
  if (codigo === null && campos.has('nome')) throw new ErroDeOpcao(ESTRAGADO);
  if (codigo === null) return { jogo };
  const nome = arrumarNome(campos.get('nome') ?? '');
  return { jogo, mapa: { jogo, nome, linhas: lerDesenho(codigo, jogo) } };
}

function lerDesenho(codigo: string, jogo: JogoDeMapas): string[] {
  if (codigo.length > MAIOR_TEXTO.mapaNoLink) throw new ErroDeOpcao(COMPRIDO);
  const [versao = '', dados = '', selo = ''] = codigo.split('.');
  if (Number(versao) > Number(VERSAO)) {
    throw new ErroDeOpcao('Este link foi feito em uma versão mais nova do editor.');
  }
  const linhas = descompactar(dados, jogo).split('\n');
  // O que vem depois do selo é a pontuação da frase em que o link estava.
  const inteiro = versao === VERSAO && selo.startsWith(selar({ jogo: jogo.id, linhas }).selo);
  if (!inteiro || !ehDesenho(jogo, linhas)) throw new ErroDeOpcao(ESTRAGADO);
  return linhas;
}

function descompactar(dados: string, { maiorLado }: JogoDeMapas): string {
  // Um símbolo ocupa até três bytes. O que passar do maior mapa possível nem é guardado.
  const out = new Uint8Array(maiorLado * (3 * maiorLado + 1));
  try {
    const bytes = strToU8(atob(dados.replaceAll('-', '+').replaceAll('_', '/')), true);
    return strFromU8(inflateSync(bytes, { out }));
  } catch {
    throw new ErroDeOpcao(ESTRAGADO);
  }
}
