import { NOMES_DAS_DIRECOES } from '../../../controller/argumentos';
import { citar, separarPalavras } from '../../../controller/palavras';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import { RESERVADOS as COMANDOS } from '../../../model/wumboss/Acervo';
import type { Molde, Nomes } from './Molde';
import { MOLDES } from './moldes';

/** Primeiro os que o livro de receitas não usa. */
const SIMBOLOS = 'blnzBDIJLNQXYZdijqxy&%$*~^|:{}[]()ACEFGHKMORSTUW';
/** Letras que a página do jogo não usa. */
const TECLAS = 'JKUYBV';
/** O arquivo da classe, ou o teste dela, já usa estes nomes. */
const RESERVADOS = Object.values(MOLDES)
  .flatMap(({ importacoes }) => importacoes.match(/(?<=\{ )\w+/g) ?? [])
  .concat('Object', 'PartidaAberta');
const MAIOR_NOME = 30;

/** O que uma classe que já existe ocupa. */
export interface Ocupado {
  readonly id: string;
  readonly simbolo?: string;
  readonly tecla?: string;
  /** O verbo de uma ação e os sinônimos dele, sem acentos. */
  readonly verbos?: readonly string[];
}

/**
 * Do nome que alguém digitou, tira o da classe, o id, um símbolo e uma tecla livres, ou lança `ErroDeOpcao`.
 *
 * @param digitado - Como `Aranha Gigante`, ou `AranhaGigante`.
 * @param outras - As entidades e as ações que já existem.
 * @param molde - O que vai ser criado.
 */
export function batizar(
  digitado: string,
  outras: readonly Ocupado[],
  molde: Molde = MOLDES.inimigo,
): Nomes {
  const comEspacos = digitado
    .normalize()
    .trim()
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const nome = maiuscula(comEspacos.replace(/\s+/g, ' '));
  const palavras = separarPalavras(nome.replaceAll('-', ' '));
  const [id, classe] = [palavras.join('-'), palavras.map(maiuscula).join('')];

  if (!/^[a-z][a-z\d-]*$/.test(id) || nome.length > MAIOR_NOME) {
    throw new ErroDeOpcao(
      `${citar(digitado)} não serve de nome. Use até ${MAIOR_NOME} letras, números e espaços, começando por letra.`,
    );
  }
  if (RESERVADOS.includes(classe) || outras.some((outra) => outra.id === id)) {
    throw new ErroDeOpcao(`O jogo já usa o nome ${citar(nome)}. Escolha outro.`);
  }
  if (!molde.ficha) conferirVerbo(id, outras);

  const simbolo = [...SIMBOLOS].find((livre) => outras.every((um) => um.simbolo !== livre)) ?? '';
  if (!simbolo && molde.ficha?.naSala)
    throw new ErroDeOpcao('Acabaram os símbolos. Tire o de uma entidade que não o usa.');
  const tecla = [...TECLAS].find((livre) => outras.every((um) => um.tecla !== livre));
  return { nome, classe, id, simbolo, tecla };
}

/** O nome de uma ação vira o verbo dela. */
function conferirVerbo(verbo: string, outras: readonly Ocupado[]): void {
  if (/\d/.test(verbo)) {
    throw new ErroDeOpcao('O nome de uma ação vira o verbo dela, e por isso não leva números.');
  }
  const usados = [...COMANDOS, ...NOMES_DAS_DIRECOES.keys(), ...outras.flatMap((um) => um.verbos)];
  if (usados.includes(verbo)) {
    throw new ErroDeOpcao(`O jogo já usa o comando ${citar(verbo)}. Escolha outro nome.`);
  }
}

function maiuscula(texto: string): string {
  return texto.charAt(0).toUpperCase() + texto.slice(1);
}
