import { DESENHOS } from '../desenhos';
import { ENTIDADES, noSorteio, type Molde } from '../Molde';

/** Uma fonte, que cura quem pisa nela. */
export const terreno: Molde = {
  cartao: ['Terreno', 'Fica no chão', 'Fonte'],
  base: 'Terreno',
  pasta: `${ENTIDADES}terrenos/`,
  ficha: { emoji: '⛲', naSala: true },
  importacoes: `import type { Ficha } from '../../../nucleo/Ficha';
import type { Criatura } from '../../Criatura';
import type { Submundo } from '../../Submundo';
import { Terreno } from '../../Terreno';`,
  comentario: 'Um chão diferente dos outros.',
  corpo: () => `/** O que acontece com quem chega a esta casa. */
override aoPisar(criatura: Criatura, jogo: Submundo): void {
  criatura.curar(1, jogo);
}`,
  teste: ({ nome }) => ({
    legenda: `O herói e, na casa ao lado, ${nome}.`,
    fileira: '@X_',
    casos: {
      'cura quem pisa': `jogo.heroi.receberDano(5, jogo.heroi, jogo);
const antes = jogo.heroi.vida;
enviar('mover leste');

expect(jogo.heroi.vida).toBeGreaterThan(antes);`,
    },
  }),
  ondeVer: noSorteio,
  desenho: DESENHOS.terreno,
};
