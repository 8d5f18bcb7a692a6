import type { Mudancas } from '../bancada/projeto/Projeto';

/** De cada caminho para o número do seu texto. Com `null`, o arquivo deixa de existir. */
export type Arquivos = Record<string, number | null>;

/** Troca cada texto por um número, para guardá-lo uma vez só, por mais que ele se repita. */
export function numerarTextos(): { guardar(arquivos: Mudancas): Arquivos; textos: string[] } {
  const textos: string[] = [];
  const numeros = new Map<string, number>();
  const numerar = (texto: string): number => {
    const numero = numeros.get(texto) ?? textos.push(texto) - 1;
    numeros.set(texto, numero);
    return numero;
  };
  const guardar = (arquivos: Mudancas): Arquivos =>
    Object.fromEntries(
      [...arquivos].map(([nome, texto]) => [nome, texto === undefined ? null : numerar(texto)]),
    );
  return { guardar, textos };
}
