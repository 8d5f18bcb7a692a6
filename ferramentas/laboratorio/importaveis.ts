import { Indice } from '../bancada/importacoes/Indice';
import type { Projeto } from '../bancada/projeto/Projeto';
import { lerCriacoes } from './Criacao';

const BIBLIOTECA = 'src/biblioteca.ts';

/** Um nome que uma criação pode importar. */
export interface Importavel {
  readonly nome: string;
  readonly arquivo: string;
  /** Se só existe para o compilador, e por isso pede `import type`. */
  readonly soTipo?: boolean;
}

/** As classes de entidade e de ação de um projeto. */
export function classesDe(projeto: Projeto): Importavel[] {
  return lerCriacoes(projeto).flatMap(({ classe: nome, arquivo }) =>
    nome ? [{ nome, arquivo }] : [],
  );
}

/** O que a biblioteca oferece do modelo, como `Habitante`, `DIRECAO` e `vizinha`, em ordem. */
export function nomesDoJogo(jogo: Projeto): Importavel[] {
  const [indice, texto] = [new Indice(jogo), jogo.get(BIBLIOTECA) ?? ''];
  return indice
    .modulo(BIBLIOTECA)
    .importacoes.flatMap(({ endereco, abertura, itens }) =>
      itens.map(({ nome, inicio }) => ({
        nome,
        arquivo: indice.achar(BIBLIOTECA, endereco.texto) ?? '',
        soTipo: abertura.endsWith('type') || texto.startsWith('type ', inicio),
      })),
    )
    .filter(({ arquivo }) => arquivo.startsWith('model/'))
    .sort((a, b) => a.nome.localeCompare(b.nome));
}
