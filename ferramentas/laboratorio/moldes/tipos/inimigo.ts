import { DESENHOS } from '../desenhos';
import { ENTIDADES, noSorteio, type Molde } from '../Molde';

/** Um monstro comum, com o gancho `agir` à espera. */
export const inimigo: Molde = {
  cartao: ['Inimigo', 'Anda e ataca', 'Morcego'],
  base: 'Inimigo',
  pasta: `${ENTIDADES}inimigos/`,
  ficha: { emoji: '👾', naSala: true },
  importacoes: `import type { Ficha } from '../../../nucleo/Ficha';
import { Inimigo } from '../../Inimigo';
import type { Submundo } from '../../Submundo';`,
  comentario: 'Um novo morador do Submundo.',
  corpo: () => `readonly vidaMaxima = 3;
readonly ataque = 2;
readonly defesa = 0;

/** O que ele faz na sua vez. Por enquanto, o mesmo que os outros: persegue e ataca. */
protected override agir(jogo: Submundo): void {
  super.agir(jogo);
}`,
  teste: ({ nome }) => ({
    legenda: `O herói e, a dois passos, ${nome}.`,
    fileira: '@_X_',
    casos: {
      'vem atrás do herói': `enviar('esperar');

expect(jogo.sala.inimigos[0]?.posicao).toEqual({ x: 2, y: 1 });`,
      'ataca quando chega perto': `enviar('esperar');
enviar('esperar');

expect(jogo.heroi.vida).toBeLessThan(jogo.heroi.vidaMaxima);`,
    },
  }),
  ondeVer: noSorteio,
  desenho: DESENHOS.inimigo,
};
