import { comRoteiro, comSala } from './aventura/Roteiro';
import { arrumarNomeDeSala } from './aventura/nomes';
import { desenhoVazio } from './aventura/salas';
import type { JogoDeMapas } from './JogoDeMapas';
import { arrumarNome, comAventura, emBranco, medir, pintar, type Mapa } from './Mapa';
import { casasCom } from '../../model/wumboss/aventura/portas';

/** Uma aventura de uma sala só, igual a uma sala avulsa. O que não for parede, na borda, passa a ser. */
export function emAventura(avulsa: Mapa, jogo: JogoDeMapas): Mapa {
  const branca = emBranco(jogo).aventura;
  if (avulsa.aventura || !branca) return avulsa;
  const { largura, altura } = medir(avulsa.linhas);
  const titulo = arrumarNome(avulsa.nome);
  const linhas = desenhoVazio(Math.max(3, largura), Math.max(3, altura));
  const sala = { nome: arrumarNomeDeSala(titulo), linhas };
  let mapa = comAventura({ jogo }, comSala(comRoteiro(branca, { titulo }), sala));
  for (const simbolo of new Set(avulsa.linhas.join(''))) {
    const id = branca.catalogo.atual.porSimbolo(simbolo)?.ficha.id;
    mapa = pintar(mapa, casasCom(simbolo, avulsa), id ? branca.catalogo.letraDe(id) : simbolo);
  }
  return mapa;
}
