import { versoesDe } from '../../tutorial/projeto/apoio/passagem.js';
import { temCodigo, type CapituloSemTexto } from './Capitulo';
import { converter } from './Edicao';
import { numerarTextos } from './numerarTextos';
import { MEU_NOME, MINHA_FIGURA, SO_DELA } from './soDela';

/**
 * O conteúdo de `apoio/bagagem.json`: tudo de que o projeto de quem aprende precisa para passar de
 * um capítulo a outro sem internet. Cada texto é guardado uma vez só.
 */
export function montarBagagem(todos: readonly CapituloSemTexto[]): string {
  const { guardar, textos } = numerarTextos();
  const capitulos = todos.filter(temCodigo).map((capitulo) => {
    // Em ordem, para que a construção e o navegador escrevam a mesma bagagem.
    const inicio = new Map([...capitulo.inicio].sort(([a], [b]) => (a < b ? -1 : 1)));
    return converter({ ...capitulo, inicio, solucao: new Map() }, guardar);
  });
  const soDela = SO_DELA.map((arquivo) => {
    const versoes = todos.filter(temCodigo).flatMap((capitulo) => versoesDe(capitulo, arquivo));
    const nossos = [...new Set(versoes)].filter((texto) => texto !== undefined);
    // Uma sala igual à nossa acompanha a lição, mas quem escreveu "Lia" escolheu esse nome.
    return [arquivo, [MEU_NOME, MINHA_FIGURA].includes(arquivo) ? nossos.slice(0, 1) : nossos];
  });
  return JSON.stringify({ capitulos, textos, soDela: Object.fromEntries(soDela) });
}
