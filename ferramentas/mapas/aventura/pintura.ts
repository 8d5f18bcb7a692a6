import type { Tamanho } from '../../../model/grade/Grade';
import type { Posicao } from '../../../model/nucleo/Posicao';
import { portasDe } from '../../../model/wumboss/aventura/portas';
import { colocarEntidade, escrever, letrasDe, simboloDe } from './casas';
import { fecharPortas } from './portas';
import { salaDe, type AventuraAberta } from './Roteiro';

/**
 * Diz se uma letra da paleta pode ir para uma casa da sala aberta. A borda só aceita paredes, porque é
 * por ela que o leitor acha o desenho no arquivo. O chão, ali, serve para apagar uma porta.
 */
export function cabeNaSala(aventura: AventuraAberta, casa: Posicao, letra: string): boolean {
  const [sala, { catalogo }] = [salaDe(aventura), aventura];
  if (!naBorda(casa, sala.linhas)) return true;
  const peca = catalogo.peca(catalogo.idDe(letra));
  if (peca?.tipo === 'chao') return sala.legenda[simboloDe(sala, casa)]?.tipo === 'porta';
  return peca?.categoria === 'terreno' && peca.solido;
}

/** Passa para a sala aberta um desenho feito com as letras da paleta. As casas que não mudaram ficam com os seus fios. */
export function redesenhar(aventura: AventuraAberta, letras: readonly string[]): AventuraAberta {
  const { aberta, catalogo } = aventura;
  const antes = letrasDe(salaDe(aventura), catalogo);
  const mudancas = new Map<string, Posicao[]>();
  letras.forEach((linha, y) =>
    linha.split('').forEach((pedida, x) => {
      if (pedida === antes[y]?.[x]) return;
      const apagada = naBorda({ x, y }, letras) && catalogo.idDe(pedida) === 'chao';
      const letra = apagada ? catalogo.letraDe('parede') : pedida;
      const casas = mudancas.get(letra) ?? [];
      mudancas.set(letra, casas);
      casas.push({ x, y });
    }),
  );
  let nova = fecharPortas(aventura, [...mudancas.values()].flat());
  for (const [letra, casas] of mudancas) {
    const id = catalogo.idDe(letra);
    nova = id ? colocarEntidade(nova, aberta, casas, id) : escrever(nova, aberta, casas, letra);
  }
  return nova;
}

/** Fecha as portas que ficariam de fora se a sala aberta encolhesse até este tamanho. */
export function fecharAsQueNaoCabem(aventura: AventuraAberta, tamanho: Tamanho): AventuraAberta {
  const cortadas = portasDe(salaDe(aventura)).filter(({ casa, lado }) =>
    lado === 'norte' || lado === 'sul'
      ? casa.x >= tamanho.largura - 1
      : casa.y >= tamanho.altura - 1,
  );
  return fecharPortas(
    aventura,
    cortadas.map(({ casa }) => casa),
  );
}

function naBorda({ x, y }: Posicao, linhas: readonly string[]): boolean {
  return x === 0 || y === 0 || y === linhas.length - 1 || x === (linhas[0]?.length ?? 0) - 1;
}
