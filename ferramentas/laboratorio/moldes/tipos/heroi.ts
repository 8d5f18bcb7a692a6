import { DESENHOS } from '../desenhos';
import { ENTIDADES, type Molde } from '../Molde';

/** Um herói com outros números, outra mochila e um talento. */
export const heroi: Molde = {
  cartao: ['Herói', 'É com quem se joga', 'Cangaceira'],
  base: 'Heroi',
  pasta: `${ENTIDADES}herois/`,
  ficha: { emoji: '😎', naSala: false, herdada: true },
  importacoes: `import type { Ficha } from '../../../nucleo/Ficha';
import type { Personagem } from '../../Personagem';
import type { Submundo } from '../../Submundo';
import { Heroi } from './Heroi';`,
  comentario: 'Aguenta menos que o herói de sempre, mas cada vitória lhe devolve o fôlego.',
  corpo: () => `override readonly vidaMaxima = 8;
/** Os ids do que vem na mochila. A primeira arma já vem na mão. */
override readonly itensIniciais = ['faquinha', 'tocha'];

/** Ataca como qualquer herói e, se o alvo cair, recupera vida. */
override atacar(alvo: Personagem, jogo: Submundo): void {
  super.atacar(alvo, jogo);
  if (!alvo.viva) this.curar(2, jogo);
}`,
  teste: ({ nome, classe }) => ({
    legenda: `${nome} e, ao lado, um goblin.`,
    fileira: '@g_',
    pedido: `heroi: ${classe}.ficha.id`,
    casos: {
      'já começa com a tocha': `enviar('esperar');

expect(jogo.heroi.procurar('tocha')?.quantidade).toBe(1);`,
      'recupera vida ao derrubar um inimigo': `enviar('esperar');
const antes = jogo.heroi.vida;
enviar('atacar leste');

expect(jogo.sala.inimigos).toHaveLength(0);
expect(jogo.heroi.vida).toBeGreaterThan(antes);`,
    },
  }),
  ondeVer: ({ id }) =>
    `Já está entre os heróis da expedição, no menu do título. Em uma aventura sua, use o id "${id}".`,
  desenho: DESENHOS.heroi,
};
