import { citar, separarPalavras } from '../../../controller/palavras';
import { ErroDeOpcao } from '../../../model/nucleo/erros/ErroDeOpcao';
import type { Ficha } from '../../../model/nucleo/Ficha';
import type { Nomes } from './Molde';

/** Primeiro os que o livro de receitas não usa. */
const SIMBOLOS = 'blnzBDIJLNQXYZdijqxy&%$*~^|:{}[]()ACEFGHKMORSTUW';
/** O arquivo da entidade, ou o teste dela, já usa estes nomes. */
const RESERVADOS = 'Arma Criatura Efeito Ficha Inimigo Item Submundo Terreno Object'.split(' ');
const MAIOR_NOME = 30;

/**
 * Do nome que alguém digitou, tira o da classe, o id e um símbolo livre, ou lança `ErroDeOpcao`.
 *
 * @param digitado - Como `Aranha Gigante`, ou `AranhaGigante`.
 * @param fichas - As das entidades que já existem.
 */
export function batizar(digitado: string, fichas: readonly Pick<Ficha, 'id' | 'simbolo'>[]): Nomes {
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
  if (RESERVADOS.includes(classe) || fichas.some((ficha) => ficha.id === id)) {
    throw new ErroDeOpcao(`O jogo já usa o nome ${citar(nome)}. Escolha outro.`);
  }
  const simbolo = [...SIMBOLOS].find((livre) => fichas.every((ficha) => ficha.simbolo !== livre));
  if (!simbolo)
    throw new ErroDeOpcao('Acabaram os símbolos. Tire o de uma entidade que não o usa.');
  return { nome, classe, id, simbolo };
}

function maiuscula(texto: string): string {
  return texto.charAt(0).toUpperCase() + texto.slice(1);
}
