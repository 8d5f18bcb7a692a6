import { diferenca, mudar, type Projeto } from '../../montagem/Capitulo';
import type { Diferencas } from './Caderno';
import type { CapituloDaOficina } from './tipos';

/** Reduz um projeto ao que ele tem de diferente do início do capítulo. */
export function encolher(capitulo: CapituloDaOficina, projeto: Projeto): Diferencas {
  const ehPronto = (caminho: string, texto: string): boolean =>
    texto === capitulo.fim.get(caminho) &&
    capitulo.passos.some(({ fornecidos }) => fornecidos.has(caminho));
  return Object.fromEntries(
    [...diferenca(capitulo.inicio, projeto)].map(([caminho, texto]) => [
      caminho,
      texto === undefined ? null : ehPronto(caminho, texto) || texto,
    ]),
  );
}

/** O contrário de {@link encolher}. O que a pessoa não mudou vem do capítulo como ele é hoje. */
export function expandir({ inicio, fim }: CapituloDaOficina, diferencas: Diferencas): Projeto {
  const mudancas = Object.entries(diferencas).map(
    ([caminho, texto]) =>
      [caminho, texto === true ? fim.get(caminho) : (texto ?? undefined)] as const,
  );
  return mudar(inicio, new Map(mudancas));
}
