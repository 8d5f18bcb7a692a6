import { diferenca, type Mudancas } from '../bancada/projeto/Projeto';
import {
  ehDoJogoPronto,
  numeroDoPasso,
  temCodigo,
  type CapituloSemTexto,
  type Passo,
} from './Capitulo';
import { numerarTextos, type Arquivos } from './numerarTextos';
import { MEU_NOME, MINHA_FIGURA, SO_DELA } from './soDela';

/**
 * O conteúdo de `apoio/bagagem.json`: tudo de que o projeto de quem aprende precisa para passar de
 * um capítulo a outro sem internet. Cada texto é guardado uma vez só.
 */
export function montarBagagem(todos: readonly CapituloSemTexto[]): string {
  const { guardar, textos } = numerarTextos();
  // Um arquivo que o tutorial não mudou fica como a pessoa o deixou, com as cores que ela escolheu.
  const novidades = (mudancas: Mudancas, antes?: Mudancas): Arquivos =>
    guardar(new Map([...mudancas].filter(([arquivo, texto]) => antes?.get(arquivo) !== texto)));

  const capitulos = todos.filter(temCodigo).map((capitulo) => ({
    numero: capitulo.numero,
    titulo: capitulo.titulo,
    // Em ordem, para que a construção e o navegador escrevam a mesma bagagem.
    inicio: guardar(new Map([...capitulo.inicio].sort(([a], [b]) => (a < b ? -1 : 1)))),
    novidades: capitulo.comecaNoJogo
      ? guardar(capitulo.fornecidos)
      : guardar(diferenca(todos[todos.indexOf(capitulo) - 1]?.fim ?? new Map(), capitulo.inicio)),
    comecaNoJogo: capitulo.comecaNoJogo,
    jogo: capitulo.jogo,
    remate: ehDoJogoPronto(capitulo) ? novidades(remate(capitulo), capitulo.inicio) : undefined,
    // Para saber até onde a pessoa foi em cada arquivo, e o que nele é só dela.
    passos: capitulo.passos.map((passo) => novidades(mudancasDe(passo), passo.antes)),
    verificacoes: guardar(capitulo.verificacoes),
    prontos: Object.fromEntries(
      capitulo.passos
        .filter(({ fornecidos }) => fornecidos.size > 0)
        .map((passo) => [numeroDoPasso(capitulo, passo), novidades(passo.fornecidos, passo.antes)]),
    ),
  }));
  const soDela = SO_DELA.map((arquivo) => {
    const momentos = capitulos.flatMap(({ inicio, passos }) => [inicio, ...passos]);
    const nossos = [...new Set(momentos.flatMap((arquivos) => arquivos[arquivo] ?? []))];
    // Uma sala igual à nossa acompanha a lição, mas quem escreveu "Lia" escolheu esse nome.
    return [arquivo, [MEU_NOME, MINHA_FIGURA].includes(arquivo) ? nossos.slice(0, 1) : nossos];
  });
  return JSON.stringify({ capitulos, textos, soDela: Object.fromEntries(soDela) });
}

/** O que os passos de um capítulo fazem ao jogo. Os testes e as criaturas da pessoa são dela. */
function remate({ passos, terminaNoJogo }: CapituloSemTexto): Mudancas {
  if (!terminaNoJogo) return new Map();
  const todas = passos.flatMap((passo) => [...mudancasDe(passo)]);
  return new Map(todas.filter(([arquivo]) => !arquivo.startsWith('test/')));
}

function mudancasDe({ fornecidos, mudancas }: Passo): Mudancas {
  return new Map([...fornecidos, ...mudancas]);
}
