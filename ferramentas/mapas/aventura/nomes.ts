import { resumirNome } from '../../../controller/arquivos/aventura/Nomes';
import { arrumarNome } from '../../../controller/arquivos/nomeDoMapa';

/** Cabe em um nome, com folga para o número que o distingue de outro. */
const MAIOR_RAIZ = 55;

/** O nome como o leitor o entenderia. Pode ficar vazio. */
export function arrumarNomeDeSala(texto: string): string {
  const limpo = texto
    .replace(/\p{Cf}/gu, '')
    .trim()
    .normalize();
  return limpo && arrumarNome(limpo.replace(/^["“]([^"“”]+)["”]$/, '$1'));
}

/** Diz se as portas confundiriam este nome com um dos outros. */
export function jaExiste(nome: string, outros: readonly string[]): boolean {
  return outros.some((outro) => resumirNome(outro) === resumirNome(nome));
}

/** O próprio nome ou, se outra sala já o tem, ele com um número. */
export function nomeLivre(nome: string, outros: readonly string[]): string {
  let livre = nome;
  for (let n = 2; jaExiste(livre, outros); n++)
    livre = `${[...nome].slice(0, MAIOR_RAIZ).join('')} ${n}`;
  return livre;
}
