import { pareceAventura } from '../arquivos/aventura/pareceAventura';
import { decodificar } from '../arquivos/decodificarTexto';
import { MAIOR_ARQUIVO } from '../arquivos/limites';
import { donosDoArquivo, GENERICO } from './donosDoArquivo';
import type { Formato } from './Formato';

/** Um jogo, para quem só quer saber se um arquivo é dele. */
export interface Dono {
  /** O nome que aparece na tela. */
  readonly nome: string;
  /** O arquivo que ele abre. */
  readonly formato: Formato;
}

/** O que um arquivo nosso é, e onde se abre. */
export interface Reconhecido<J extends Dono = Dono> {
  /** Sala, aventura, labirinto, tabuleiro e ajustes são todos `mapa`. */
  readonly tipo: 'jogoSalvo' | 'progresso' | 'laboratorio' | 'sprite' | 'mapa';
  /** O jogo, se é um mapa. */
  readonly dono?: J;
  /** "Este arquivo é um sprite." */
  readonly oQueE: string;
  /** O lugar do site em que ele se abre. */
  readonly onde: string;
}

const NO_LABORATORIO = 'Abra-o na página Criar, no laboratório, com "Abrir arquivo".';
const NOS_JOGOS = 'Solte-o sobre a página Jogar.';
const SEM_DONO = {
  jogoSalvo: ['um jogo salvo do Wumboss', NOS_JOGOS],
  progresso: [
    'um progresso da oficina',
    'Solte-o sobre um capítulo do tutorial ou, se você ensina, sobre a página da turma.',
  ],
  laboratorio: ['um zip, como os que o laboratório baixa', NO_LABORATORIO],
  sprite: ['um sprite', NO_LABORATORIO],
} as const;

/** Um quadro de 16 por 16 letras. A primeira fileira de um mapa seria uma parede inteira. */
const QUADRO = /(?:^|\n\n|^[#[].*\n)(?![01]{16}|X{16}|P{16})(?:[A-Za-z\d.]{16}(?:\n|$)){16}/m;

/**
 * Diz o que um arquivo é, mesmo que tenha erros. Na dúvida, não diz nada: quem o recebeu explica
 * melhor o que há de errado com ele.
 *
 * @param nome - O nome do arquivo.
 * @param bytes - O conteúdo, ou o começo dele.
 * @param jogos - Os jogos de que ele pode ser.
 */
export function reconhecerArquivo<J extends Dono>(
  nome: string,
  bytes: Uint8Array,
  jogos: readonly J[],
): Reconhecido<J> | undefined {
  const texto = decodificar(bytes.subarray(0, MAIOR_ARQUIVO.mapa)).replace(/\r\n?/g, '\n');
  const tipo = tipoSemDono(nome, bytes, texto);
  if (tipo) {
    const [coisa, onde] = SEM_DONO[tipo];
    return { tipo, oQueE: `Este arquivo é ${coisa}.`, onde };
  }
  const [dono, outro] = donosDoArquivo(nome, bytes, jogos);
  if (!dono || outro || (GENERICO.test(nome) && !dono.formato.reconhece(texto))) return undefined;
  const coisa = pareceAventura(texto, nome) ? 'aventura' : dono.formato.nome;
  const oQueE = `Este é um arquivo de ${coisa}, do jogo ${dono.nome}.`;
  return { tipo: 'mapa', dono, oQueE, onde: NOS_JOGOS };
}

/** A frase que manda um arquivo ao lugar dele, se ele é nosso e não é de um dos tipos aceitos aqui. */
export function apontarLugar(
  nome: string,
  bytes: Uint8Array,
  aceitos: readonly Reconhecido['tipo'][],
  jogos: readonly Dono[] = [],
): string | undefined {
  const achado = reconhecerArquivo(nome, bytes, jogos);
  return achado && !aceitos.includes(achado.tipo) ? `${achado.oQueE} ${achado.onde}` : undefined;
}

function tipoSemDono(
  nome: string,
  bytes: Uint8Array,
  texto: string,
): keyof typeof SEM_DONO | undefined {
  const formato = /^\s*\{[^{]*?"formato"\s*:\s*"wumboss-(jogo-salvo|progresso)"/.exec(texto)?.[1];
  if (formato) return formato === 'progresso' ? 'progresso' : 'jogoSalvo';
  if (/\.zip$/i.test(nome) && String.fromCharCode(...bytes.subarray(0, 2)) === 'PK')
    return 'laboratorio';
  return /\.txt$/i.test(nome) && QUADRO.test(texto) ? 'sprite' : undefined;
}
