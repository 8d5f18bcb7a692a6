import { DESENHOS } from '../desenhos';
import { ENTIDADES, noSorteio, type Molde } from '../Molde';

/** Um amuleto, que age sem ser usado. */
export const item: Molde = {
  cartao: ['Item', 'Vai na mochila', 'Amuleto'],
  base: 'Item',
  pasta: `${ENTIDADES}itens/`,
  ficha: { emoji: '🎁', naSala: true },
  importacoes: `import type { Ficha } from '../../../nucleo/Ficha';
import { Item } from '../../Item';`,
  comentario: 'Vale enquanto estiver na mochila.',
  corpo: () => `/** Experimente também \`ataque\` e \`visao\`. */
override readonly bonus = { defesa: 1 };`,
  teste: ({ nome, classe }) => ({
    legenda: `O herói e, no chão ao lado, ${nome}.`,
    fileira: '@X_',
    casos: {
      'vai para a mochila': `enviar('mover leste');

expect(jogo.heroi.procurar(${classe}.ficha.id)).toBeInstanceOf(${classe});`,
      'aumenta a defesa': `const antes = jogo.heroi.defesaTotal;
enviar('mover leste');

expect(jogo.heroi.defesaTotal).toBeGreaterThan(antes);`,
    },
  }),
  ondeVer: noSorteio,
  desenho: DESENHOS.item,
};
