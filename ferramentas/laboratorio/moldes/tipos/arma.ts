import { DESENHOS } from '../desenhos';
import { ENTIDADES, noSorteio, type Molde } from '../Molde';

/** Uma arma de perto, mais forte que a faquinha. */
export const arma: Molde = {
  cartao: ['Arma', 'Vai na mão', 'Marreta'],
  base: 'Arma',
  pasta: `${ENTIDADES}itens/`,
  ficha: { emoji: '🔨', naSala: true },
  importacoes: `import type { Ficha } from '../../../nucleo/Ficha';
import { Arma } from '../../Arma';`,
  comentario: 'Só vale depois de equipada.',
  corpo: () => `readonly ataque = 3;
/** Com 2, ela acerta de longe. */
override readonly alcance = 1;`,
  teste: ({ nome, classe }) => ({
    legenda: `O herói e, no chão ao lado, ${nome}.`,
    fileira: '@X_',
    casos: {
      'bate mais forte que a faquinha': `const comAFaquinha = jogo.heroi.ataque;
enviar('mover leste');
enviar(\`equipar \${${classe}.ficha.id}\`);

expect(jogo.heroi.arma).toBeInstanceOf(${classe});
expect(jogo.heroi.ataque).toBeGreaterThan(comAFaquinha);`,
    },
  }),
  ondeVer: noSorteio,
  desenho: DESENHOS.arma,
};
