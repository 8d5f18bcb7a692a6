import { DESENHOS } from '../desenhos';
import { ENTIDADES, type Molde } from '../Molde';

/** Um pouco de força, por alguns turnos. */
export const efeito: Molde = {
  cartao: ['Efeito', 'Dura uns turnos', 'Coragem'],
  base: 'Efeito',
  pasta: `${ENTIDADES}efeitos/`,
  ficha: { emoji: '✨', naSala: false },
  importacoes: `import type { Ficha } from '../../../nucleo/Ficha';
import { Efeito } from '../../Efeito';`,
  comentario: 'Começa quando um item, um terreno ou um inimigo chama `receberEfeito`.',
  corpo: () => `readonly duracao = 3;
override readonly bonus = { ataque: 1 };`,
  teste: ({ classe }) => ({
    legenda: 'O herói, sozinho.',
    fileira: '@__',
    casos: {
      'aumenta o ataque': `jogo.heroi.receberEfeito(new ${classe}());
enviar('esperar');

expect(jogo.heroi.ataqueTotal).toBeGreaterThan(jogo.heroi.ataque);`,
      'passa com o tempo': `const efeito = new ${classe}();
jogo.heroi.receberEfeito(efeito);
for (let turno = 0; turno < efeito.duracao; turno++) enviar('esperar');

expect(jogo.heroi.efeitos).toHaveLength(0);`,
    },
  }),
  ondeVer: () => 'Falta quem o cause: veja "Um efeito que congela", em docs/receitas.md.',
  desenho: DESENHOS.efeito,
};
