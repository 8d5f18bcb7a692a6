import { DESENHOS } from './desenhos';
import type { Molde } from './Molde';

const PEGAR = "enviar('mover leste');";

/** Um molde para cada tipo de entidade. Todos já fazem algo, para haver o que ver e o que mudar. */
export const MOLDES = {
  inimigo: {
    base: 'Inimigo',
    pasta: 'inimigos',
    emoji: '👾',
    ficaNaSala: true,
    tipos: ['Submundo'],
    comentario: 'Um novo morador do Submundo.',
    corpo: `readonly vidaMaxima = 3;
readonly ataque = 2;
readonly defesa = 0;

/** O que ele faz na sua vez. Por enquanto, o mesmo que os outros: persegue e ataca. */
protected override agir(jogo: Submundo): void {
  super.agir(jogo);
}`,
    teste: (classe) => [
      'nota o herói',
      `enviar('esperar');
expect(jogo.sala.inimigos[0]).toBeInstanceOf(${classe});
expect(jogo.sala.inimigos[0]?.alerta).toBe(true);`,
    ],
    desenho: DESENHOS.inimigo,
  },
  item: {
    base: 'Item',
    pasta: 'itens',
    emoji: '🎁',
    ficaNaSala: true,
    tipos: [],
    comentario: 'Vale enquanto estiver na mochila.',
    corpo: `/** Experimente também \`ataque\` e \`visao\`. */
override readonly bonus = { defesa: 1 };`,
    teste: (classe) => [
      'vai para a mochila',
      `${PEGAR}
expect(jogo.heroi.procurar(${classe}.ficha.id)).toBeInstanceOf(${classe});`,
    ],
    desenho: DESENHOS.item,
  },
  arma: {
    base: 'Arma',
    pasta: 'itens',
    emoji: '🔨',
    ficaNaSala: true,
    tipos: [],
    comentario: 'Só vale depois de equipada.',
    corpo: `readonly ataque = 3;
/** Com 2, ela acerta de longe. */
override readonly alcance = 1;`,
    teste: (classe) => [
      'pode ser equipada',
      `${PEGAR}
enviar(\`equipar \${${classe}.ficha.id}\`);
expect(jogo.heroi.arma).toBeInstanceOf(${classe});`,
    ],
    desenho: DESENHOS.arma,
  },
  terreno: {
    base: 'Terreno',
    pasta: 'terrenos',
    emoji: '⛲',
    ficaNaSala: true,
    tipos: ['Criatura', 'Submundo'],
    comentario: 'Um chão diferente dos outros.',
    corpo: `/** O que acontece com quem chega a esta casa. */
override aoPisar(criatura: Criatura, jogo: Submundo): void {
  criatura.curar(1, jogo);
}`,
    teste: (classe) => [
      'ocupa a casa do seu símbolo',
      `enviar('esperar');
expect(jogo.sala.celula({ x: 2, y: 1 }).terreno).toBeInstanceOf(${classe});`,
    ],
    desenho: DESENHOS.terreno,
  },
  efeito: {
    base: 'Efeito',
    pasta: 'efeitos',
    emoji: '✨',
    ficaNaSala: false,
    tipos: [],
    comentario: 'Começa quando um item, um terreno ou um inimigo chama `receberEfeito`.',
    corpo: `readonly duracao = 3;
override readonly bonus = { ataque: 1 };`,
    teste: (classe) => [
      'passa com o tempo',
      `const efeito = new ${classe}();
jogo.heroi.receberEfeito(efeito);
expect(jogo.heroi.efeitos).toHaveLength(1);
for (let turno = 0; turno < efeito.duracao; turno++) enviar('esperar');
expect(jogo.heroi.efeitos).toHaveLength(0);`,
    ],
    desenho: DESENHOS.efeito,
  },
} satisfies Record<string, Molde>;

/** `inimigo`, `item`, `arma`, `terreno` ou `efeito`. */
export type TipoDeMolde = keyof typeof MOLDES;
