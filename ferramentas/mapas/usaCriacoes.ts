import { idDe } from './aventura/casas';
import type { Mapa } from './Mapa';

/** Diz se o jogo só abre este mapa junto com algo feito no laboratório. */
export function usaCriacoes({ jogo: { catalogo }, nome, linhas, aventura }: Mapa): boolean {
  if (!catalogo) return false;
  const {
    heroi,
    meta,
    salas = [{ nome, linhas, texto: '', legenda: {} }],
  } = aventura?.roteiro ?? {};
  const ids = salas.flatMap((sala) =>
    [...new Set(sala.linhas.join(''))].map((simbolo) => idDe(simbolo, sala, catalogo)),
  );
  const alvo = meta && 'alvo' in meta ? meta.alvo : undefined;
  return [heroi, alvo, ...ids].some((id) => catalogo.ehCriacao(id));
}
