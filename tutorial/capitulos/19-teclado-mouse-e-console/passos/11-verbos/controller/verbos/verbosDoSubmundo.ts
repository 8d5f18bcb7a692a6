import type { Verbo } from '../Verbo';
import { lerCasa, lerDirecao, NOMES_DAS_DIRECOES } from './argumentos';

/** Os comandos das regras do Submundo. As formas em inglês são as do jogo original. */
export function verbosDoSubmundo(): Verbo[] {
  return [
    {
      nome: 'mover',
      sinonimos: ['andar', 'hero move'],
      atalhos: [...NOMES_DAS_DIRECOES.keys()],
      parametros: 'DIREÇÃO',
      descricao: 'dá um passo para norte, sul, leste ou oeste, ou ataca quem estiver lá',
      ler: (palavras) => [lerDirecao('mover', palavras)],
    },
    {
      nome: 'atacar',
      sinonimos: ['hero attack'],
      parametros: 'X Y ou DIREÇÃO',
      descricao: 'ataca o inimigo de uma casa, ou o primeiro que houver em uma direção',
      ler: (palavras) =>
        palavras.some((palavra) => /\d/.test(palavra))
          ? lerCasa('atacar', palavras)
          : [lerDirecao('atacar', palavras)],
    },
    { nome: 'esperar', descricao: 'deixa o turno passar' },
    { nome: 'olhar', descricao: 'descreve o que você vê' },
    { nome: 'mochila', sinonimos: ['inventario'], descricao: 'lista o que você carrega' },
  ];
}
