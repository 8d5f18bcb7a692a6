import type { Catalogo } from '../../nucleo/Catalogo';
import type { Aventura } from '../Aventura';
import type { Enredo, Meta } from '../Enredo';
import type { Peca } from '../Peca';

/** O enredo de uma aventura, com a meta e o objetivo que quem a escreveu deixou em branco. */
export function escreverEnredo(
  aventura: Aventura,
  temSaida: boolean,
  catalogo: Catalogo<Peca>,
): Enredo {
  const {
    titulo,
    historia,
    final,
    salas,
    meta = { tipo: temSaida ? 'sair' : 'limpar' },
  } = aventura;
  const objetivo = aventura.objetivo ?? descreverMeta(meta, catalogo);
  return { titulo, historia, objetivo, meta, final, chegadas: salas.map(({ texto }) => texto) };
}

function descreverMeta(meta: Meta, catalogo: Catalogo<Peca>): string {
  const nome = (id: string): string =>
    catalogo.exemplares.find(({ tipo }) => tipo === id)?.nomeComArtigo ?? id;
  switch (meta.tipo) {
    case 'sair':
      return 'Encontre a Saída.';
    case 'limpar':
      return 'Derrote todos os inimigos.';
    case 'derrotar':
      return `Derrote ${nome(meta.alvo)}.`;
    case 'pegar':
      return `Encontre ${nome(meta.alvo)}.`;
    case 'livre':
      return 'Explore, e descubra o que fazer.';
  }
}
